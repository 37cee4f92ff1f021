//! The end of a game.

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use sycamore::web::tags::{div, i, li, p, span, ul};
use tilefair_app::Ceremony;
use tilefair_app::dialog::{Gain, ResultAction, ResultCard, ResultChoice};
use tilefair_app::text::{campaign, play, result as text};
use tilefair_app::{Pose, PostingMessage};
use tilefair_contest::Contest;
use tilefair_core::Status;
use tilefair_scene::{Counter, CounterKind};
use tilefair_sound::Sound;

use super::goal::demand;
use super::pause::{home_button, way_out_button};
use crate::shell::Shell;
use crate::{badges, dom, host, widgets};

/// When the count-up ends and the stars land. The styles use the same times.
const COUNT_UP_MILLIS: u32 = 900;
const STAR_MILLIS: [u32; 3] = [450, 750, 1050];
const COUNT_UP_TICKS: u8 = 7;

pub(super) fn view(shell: Shell, card: ResultCard) -> View {
    if !shell.read(|state| state.context.dialogs.is_uncovered()) {
        celebrate(shell, &card);
    }
    let pose = if card.result.status == Status::Lost { Pose::Sorry } else { Pose::Glad };
    let verdict = div().class("outcome-row").children((host::view(shell, card.game, move || pose), tally(&card)));
    let medals = badges::announcements("won-medal", &card.achievements).into_iter().map(|it| li().children(it).into());
    let gains: Vec<View> = card.gains.into_iter().map(gain).chain(medals).collect();
    let is_crowded = gains.len() > 2;
    let list = || ul().class(if is_crowded { "gains crowded" } else { "gains" }).attr("aria-label", text::gains());
    let summary = div().class("summary").children((
        p().class("subtitle").children(card.title),
        verdict,
        card.remarks.into_iter().map(|words| p().class("standing").children(words).into()).collect::<Vec<View>>(),
        card.streak.map(widgets::streak),
        widgets::maybe((!gains.is_empty()).then(|| list().children(gains))),
        crate::online::standing(shell),
    ));

    let mut choices = card.choices.into_iter().map(|(choice, message)| (face(choice), shell.sends(message)));
    let first = choices.next().map(|((symbol, label), action)| {
        widgets::labelled("green big", symbol, label, action).bool_attr("autofocus", true)
    });
    let others = choices.map(|((symbol, label), action)| widgets::labelled("blue small", symbol, label, action).into());
    let action = |ResultAction { icon, label, message }| {
        widgets::labelled("blue small", icon, label, shell.sends(message)).into()
    };
    let buttons: Vec<View> = others.chain(card.actions.into_iter().map(action)).collect();
    let way_out = card.way_out.as_ref().map(way_out_button);
    let ranking = card.contest.map(|contest| ranking(shell, contest));
    let more = div().class("more").children((buttons, way_out, home_button(shell), ranking));
    (summary, div().class("choices").children((widgets::maybe(first), more))).into()
}

/// What stands beside the host: what was left to do, or else the stars and the score.
fn tally(card: &ResultCard) -> View {
    let result = card.result;
    let body: View = if card.goals_left.is_empty() {
        let glory = || div().class("glory").children((widgets::icon("ui-rays"), widgets::stars(result.stars)));
        let best = || div().class("new-best").children((widgets::icon("ui-trophy"), span().children(play::new_best())));
        let facts = card.counters.iter().filter(|counter| counter.kind != CounterKind::Goal).map(fact);
        (
            widgets::maybe((result.status == Status::Won).then(glory)),
            result.score.map_or_else(|| div().class("facts").children(facts.collect::<Vec<_>>()).into(), count_up),
            widgets::maybe(card.is_new_best.then(best)),
        )
            .into()
    } else {
        let score = |score: i64| {
            let words = text::score(tilefair_text::number(score));
            p().class("final-score minor").attr("data-score", score.to_string()).children(words)
        };
        (
            p().class("name").children(text::still_to_do()),
            div().class("demands").children(card.goals_left.iter().map(demand).collect::<Vec<_>>()),
            widgets::maybe(result.score.map(score)),
        )
            .into()
    };
    div().class("tally").children(body).into()
}

fn gain(Gain { icon, picture, words, progress, route, is_prize }: Gain) -> View {
    let bar = progress.map(|(part, whole)| widgets::bar(part, whole));
    let emblem = picture.map_or_else(|| widgets::icon(icon), widgets::thumbnail);
    let face = (emblem, div().children((span().children(words), bar)));
    let class = if is_prize { "gain prize" } else { "gain" };
    let row: View = match route {
        Some(route) => widgets::link(class, &route).children(face).into(),
        None => div().class(class).children(face).into(),
    };
    li().children(row).into()
}

fn face(choice: ResultChoice) -> (&'static str, &'static str) {
    match choice {
        ResultChoice::NextLevel => ("ui-next", play::next()),
        ResultChoice::Replay => ("ui-restart", play::again()),
        ResultChoice::Retry => ("ui-restart", play::retry()),
        ResultChoice::PlayAgain => ("ui-play", play::again()),
        ResultChoice::NewGame => ("ui-dice", play::new_game()),
        ResultChoice::Map => ("ui-map", campaign::map()),
        ResultChoice::Ceremony(Ceremony::Gate(_)) => ("ui-next", tilefair_app::text::map::open_gate()),
        ResultChoice::Ceremony(Ceremony::Finale) => ("ui-trophy", tilefair_app::text::map::lift_trophy()),
        ResultChoice::NextDaily => ("ui-play", tilefair_app::text::today::next_daily()),
        ResultChoice::Today => ("ui-calendar", tilefair_app::text::today::title()),
        ResultChoice::Calendar => ("ui-calendar", campaign::calendar()),
        ResultChoice::WatchSolution => ("ui-eye", campaign::watch()),
        ResultChoice::Skip => ("ui-skip", campaign::skip()),
        ResultChoice::Lesson => ("ui-hint", play::lesson()),
    }
}

/// The offer to post the game, or what became of it.
fn ranking(shell: Shell, contest: Contest) -> View {
    let label = shell.select(move |state| state.context.posting.result_label(contest));
    let face = (widgets::icon("ui-trophy"), span().attr("aria-live", "polite").children(move || label.get_clone()));
    let post = shell.sends(PostingMessage::PostResult(contest));
    widgets::pressable("button gold small ranking", post).children(face).into()
}

/// The sounds that go with the dialog's own animation.
fn celebrate(shell: Shell, card: &ResultCard) {
    let play_at = |millis, sound, step| dom::keep(Timeout::new(millis, move || shell.audio().play(sound, step)));
    if card.goals_left.is_empty() && card.result.score.is_some_and(|score| score > 0) {
        for step in 0..COUNT_UP_TICKS {
            play_at(COUNT_UP_MILLIS * u32::from(step + 1) / u32::from(COUNT_UP_TICKS + 1), Sound::COUNT_UP, step);
        }
    }
    for (step, millis) in (0..card.result.stars).zip(STAR_MILLIS) {
        play_at(millis, Sound::AWARD, step);
    }
    if card.is_new_best {
        play_at(COUNT_UP_MILLIS + 100, Sound::NEW_BEST, 0);
    }
}

/// The score, each digit rolling up to its place. The styles move them, so no frame needs layout, paint or script.
fn count_up(score: i64) -> View {
    let total = tilefair_text::number(score);
    let reel = |letter: char| match letter.to_digit(10) {
        Some(digit) => widgets::styled(i(), &[("--steps", (if digit == 0 { 10 } else { digit }).to_string())]),
        None => span().attr("data-mark", letter.to_string()).into(),
    };
    let reels = span().class("reels").attr("aria-hidden", "true").children(total.chars().map(reel).collect::<Vec<_>>());
    let length = total.chars().count().to_string();
    let figure = div().class("final-score lettered").attr("data-score", score.to_string());
    widgets::styled(
        figure.children((span().class("unseen").children(text::score(total)), reels)),
        &[("--length", length)],
    )
}

fn fact(counter: &Counter) -> View {
    div()
        .children((
            span().class("lettered").children(tilefair_text::number(counter.value)),
            span().children(counter.label),
        ))
        .into()
}
