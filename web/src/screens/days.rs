//! A game's daily puzzle, its past days, and the week's boards.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{HtmlA, div, h2, p, section, span};
use tilefair_core::Named;
use tilefair_games::GameId;
use tilefair_levels::daily::{Date, Week};
use tilefair_levels::{Preset, Purpose};
use tilefair_runtime::Standing;
use tilefair_runtime::contest::Contest;
use tilefair_scene::card;
use tilefair_text::{app as app_text, campaign as text};

use super::start;
use crate::app::app;
use crate::route::{Route, Slot};
use crate::{calendar, leaders, widgets};

pub(super) fn view(game: GameId) -> View {
    super::enter(Some(game), Some(&text::daily_of(card(game).title)));
    let today = calendar::today();
    let panels = move || (present(game, today), weeklies(game, Week::of(today)));
    let body = div()
        .class("spread")
        .attr("data-game", game.name())
        .children((div().class("column").children(panels), months(game, today)));
    widgets::page("days", widgets::top_bar(&Route::Start(game), text::DAILY_TITLE), body)
}

pub(super) fn standing(game: GameId, date: Date) -> Standing {
    app().progress.with(|progress| progress.level(&Standing::daily_key(game, date)))
}

pub(super) fn best_in_words(best: i64) -> String {
    app_text::best(widgets::merit_in_words(best))
}

pub(super) fn streak(game: GameId) -> View {
    let days = app().progress.with(|progress| progress.streak(game, calendar::today()));
    let words = if days > 0 { text::streak(days) } else { text::NO_STREAK.to_owned() };
    p().class(if days > 0 { "streak live" } else { "streak" })
        .children((widgets::icon("ui-flame"), span().children(words)))
        .into()
}

fn play_link(class: String, route: Route) -> HtmlA {
    widgets::link(class, &route).on(events::click, move |_| super::want_to_play(&route))
}

fn present(game: GameId, today: Date) -> View {
    let standing = standing(game, today);
    let (tone, label) = if standing.done { ("blue", tilefair_text::play::AGAIN) } else { ("green big", text::TODAY) };
    let play = play_link(format!("button {tone}"), Route::Play(game, Slot::Daily(today)))
        .children((widgets::icon("ui-play"), span().children(label)));
    let ways_in = div().class("ranked").children((play, leaders::door(Contest::daily(game, today))));
    let earned = standing.done.then(|| {
        div()
            .class("earnings")
            .children((widgets::stars(standing.stars), standing.best.map(best_in_words).map(widgets::tag)))
    });
    let blurb = p().class("blurb").children(if standing.done { text::DAILY_DONE } else { text::DAILY_BLURB });
    widgets::panel(
        app_text::pair(card(game).title, calendar::day_name(today)),
        (blurb, widgets::maybe(earned), ways_in, streak(game)),
    )
}

fn months(game: GameId, today: Date) -> View {
    let first_of = |date: Date| date.add_days(1 - i64::from(date.day()));
    let (first, earliest) = (create_signal(first_of(today)), Date::FIRST.min(today));
    let turn = move |days: i64| first.set(first_of(first.get().add_days(days)));
    let heading = div().class("pager").children((
        widgets::round("blue", "ui-back", text::EARLIER_MONTH, move || turn(-1))
            .disabled(move || first.get() <= earliest),
        h2().children(move || text::month_of(calendar::month_name(first.get()), first.get().year())),
        widgets::round("blue", "ui-next", text::LATER_MONTH, move || turn(31))
            .disabled(move || first.get() == first_of(today)),
    ));
    let cells = move || -> Vec<View> {
        let first = first.get();
        let names = text::WEEKDAYS
            .iter()
            .map(|name| span().class("weekday").attr("aria-hidden", "true").children(*name).into());
        let blanks = (0..first.weekday() as usize).map(|_| span().into());
        let dates = (0..31).map(|days| first.add_days(days)).filter(|date| date.month() == first.month());
        names.chain(blanks).chain(dates.map(|date| day(game, date, earliest..=today))).collect()
    };
    section().class("panel month").children((heading, div().class("dates").children(cells))).into()
}

fn day(game: GameId, date: Date, open: std::ops::RangeInclusive<Date>) -> View {
    let number = date.day().to_string();
    if !open.contains(&date) {
        return span().class("date").attr("aria-hidden", "true").children(number).into();
    }
    let (is_done, name) = (standing(game, date).done, calendar::day_name(date));
    let class = ["date", if is_done { "done" } else { "" }, if date == *open.end() { "today" } else { "" }].join(" ");
    widgets::link(class, &Route::Play(game, Slot::Daily(date)))
        .attr("aria-label", if is_done { text::day_done(name) } else { name })
        .children((number, is_done.then(|| widgets::icon("ui-star-full"))))
        .into()
}

fn weeklies(game: GameId, week: Week) -> Option<View> {
    let row = |preset: &'static Preset| -> View {
        let best = app().progress.with(|progress| progress.level(&Standing::weekly_key(game, preset.id, week)).best);
        let name = span().class("name").children(start::name(game, preset));
        let play = play_link("entry".to_owned(), Route::Play(game, Slot::Weekly(preset.id, week))).children((
            name,
            best.map(best_in_words).map(widgets::tag),
            span().class("button round green").children(widgets::icon("ui-play")),
        ));
        div().class("weekly").children((play, Contest::weekly(game, preset.id, week).map(leaders::door))).into()
    };
    let rows: Vec<View> = Preset::all(game).filter(|preset| preset.purpose == Purpose::Score).map(row).collect();
    (!rows.is_empty()).then(|| widgets::panel(text::WEEKLY, (p().class("blurb").children(text::WEEKLY_BLURB), rows)))
}
