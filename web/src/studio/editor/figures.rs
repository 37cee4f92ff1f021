//! What the study says in figures: each bot's rate, the curve, and what is left in a loss.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, h2, input, label, p, span};
use tilefair_studio::{BotRating, EditorMessage, EditorState, StudyReport, chart, text};

use crate::studio::controls;
use crate::studio::shell::StudioShell;
use crate::widgets;

/// The last report stays in view, dimmed, until the next one comes.
type LastReport = ReadSignal<Option<Rc<StudyReport>>>;

pub fn view(studio: StudioShell) -> View {
    let report = studio.select_editor(|editor| editor.report.clone());
    let parts = (rates(report), curve(studio, report), losses(studio, report));
    div().class("measures").hidden(studio.select_editor(EditorState::is_refused)).children(parts).into()
}

/// `read` may read other selectors, which cannot be brought up to date inside `with`.
fn part_of<T: PartialEq + Default + 'static>(
    report: LastReport,
    read: impl Fn(&StudyReport) -> T + 'static,
) -> ReadSignal<T> {
    create_selector(move || report.get_clone().as_deref().map(&read).unwrap_or_default())
}

fn rates(report: LastReport) -> View {
    let for_score = part_of(report, |report| !report.has_goal);
    let ratings: [fn(&StudyReport) -> &BotRating; 3] =
        [|report| &report.random, |report| &report.casual, |report| &report.expert];
    let bot = |(name, of): (&'static str, fn(&StudyReport) -> &BotRating)| {
        let rating = part_of(report, move |report| of(report).clone());
        View::from_dynamic(move || rate(name, &rating.get_clone(), for_score.get()))
    };
    div()
        .class("part")
        .children((
            h2().children(move || if for_score.get() { text::mean_scores() } else { text::win_rates() }),
            text::bots().into_iter().zip(ratings).map(bot).collect::<Vec<View>>(),
            p().class("hint").hidden(for_score).children(text::rates_help()),
        ))
        .into()
}

fn rate(name: &'static str, rating: &BotRating, for_score: bool) -> View {
    let ((low, high), (figure, detail)) = (rating.interval(), rating.in_words(for_score));
    let reach = [("--rate", rating.percent()), ("--low", low), ("--high", high)];
    let reach = reach.map(|(name, percent)| (name, format!("{percent}%")));
    let class = if rating.games > 0 { "gauge" } else { "gauge unmeasured" };
    let parts = (
        span().children(name),
        widgets::maybe((!for_score).then(|| widgets::styled(span().class(class), &reach))),
        span().class("figure").children(figure),
        span().class("hint").children(detail),
    );
    div().class("rate").children(parts).into()
}

fn curve(studio: StudioShell, report: LastReport) -> View {
    let limit = studio.select_editor(|editor| editor.document().level().ok()?.move_limit());
    let drawn = part_of(report, move |report| (chart::against_limit(report, limit.get()), report.curve_in_words()));
    let picture = move || {
        let (markup, words) = drawn.get_clone();
        View::from((controls::drawing("chart", markup), p().class("hint").children(words)))
    };
    let is_hidden = part_of(report, |report| !report.has_goal);
    div().class("part").hidden(is_hidden).children((h2().children(text::curve()), picture)).into()
}

fn losses(studio: StudioShell, report: LastReport) -> View {
    let (losses, has_heat) =
        (part_of(report, StudyReport::losses), part_of(report, |report| !report.heat().is_empty()));
    let missed = part_of(report, move |_| studio.read_editor(EditorState::missed_goals));
    let is_empty = create_selector(move || !has_heat.get() && missed.with(Vec::is_empty));
    let switch = input()
        .r#type("checkbox")
        .role("switch")
        .checked(studio.read_editor(|editor| editor.shows_heat))
        .on(events::change, move |_| studio.edit(EditorMessage::ToggleHeat));
    let heat = div().hidden(create_selector(move || !has_heat.get())).children((
        label().class("entry").children((span().children(text::show_heat()), switch)),
        p().class("hint").children(move || text::heat_help(tilefair_text::number(losses.get().into()))),
    ));
    let goals = move || missed.get_clone().into_iter().map(|words| p().children(words).into()).collect::<Vec<View>>();
    div().class("part").hidden(is_empty).children((h2().children(text::left()), goals, heat)).into()
}
