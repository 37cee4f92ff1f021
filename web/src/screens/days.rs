//! A game's daily puzzle, its past days, and the week's boards.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, p, section, span};
use tilefair_app::streak::Streak;
use tilefair_app::text::{app as app_text, campaign as text, play};
use tilefair_app::{Context, Route, Slot, words};
use tilefair_contest::Contest;
use tilefair_core::GameId;
use tilefair_levels::Preset;
use tilefair_levels::calendar::{Date, Week};

use super::leaderboard;
use crate::shell::Shell;
use crate::{locale, scenery, widgets};

pub(super) fn view(shell: Shell, game: GameId) -> View {
    scenery::enter(shell, Some(game), Some(&text::daily_of(shell.games()[game].info.title())));
    let panels =
        shell.with_records(move |state| (present(shell, &state.context, game), weeklies(shell, &state.context, game)));
    let today = shell.select(|state| state.context.today());
    let calendar = move || months(shell, game, today.get());
    let body = div()
        .class("spread")
        .attr("data-game", game.name())
        .children((div().class("column").children(panels), calendar));
    widgets::page("days", widgets::top_bar(shell, &Route::Start(game), text::daily_title()), body)
}

fn present(shell: Shell, context: &Context, game: GameId) -> View {
    let today = context.today();
    let daily = context.progress().daily(game, today);
    let (tone, label) = if daily.done { ("blue", play::again()) } else { ("green big", text::today()) };
    let play = widgets::play_link(shell, format!("button {tone}"), Route::Play(game, Slot::Daily(today)))
        .children((widgets::icon("ui-play"), span().children(label)));
    let ways_in = div().class("ranked").children((play, leaderboard::link(context, Contest::daily(game, today))));
    let earned = daily.done.then(|| {
        div().class("earnings").children((widgets::stars(daily.stars), daily.best.map(words::best).map(widgets::tag)))
    });
    let blurb = p().class("blurb").children(if daily.done { text::daily_done() } else { text::daily_blurb() });
    widgets::panel(
        app_text::pair(context.games[game].info.title(), context.device.dates.day(today)),
        (blurb, widgets::maybe(earned), ways_in, widgets::streak(Streak::of(context.progress(), today).days)),
    )
}

fn months(shell: Shell, game: GameId, today: Date) -> View {
    let first_of = |date: Date| date.add_days(1 - i64::from(date.day()));
    let (first, earliest) = (create_signal(first_of(today)), Date::FIRST.min(today));
    let turn = move |days: i64| first.set(first_of(first.get().add_days(days)));
    let heading = div().class("pager").children((
        widgets::round("blue", "ui-back", text::earlier_month(), move || turn(-1))
            .disabled(move || first.get() <= earliest),
        h2().children(move || locale::month(first.get())),
        widgets::round("blue", "ui-next", text::later_month(), move || turn(31))
            .disabled(move || first.get() == first_of(today)),
    ));
    let cells = shell.with_records(move |state| -> Vec<View> {
        let (first, context) = (first.get(), &state.context);
        let names = locale::weekdays(Week::of(first).first_day());
        let names =
            names.into_iter().map(|name| span().class("weekday").attr("aria-hidden", "true").children(name).into());
        let blanks = (0..first.weekday() as usize).map(|_| span().into());
        let dates = (0..31).map(|days| first.add_days(days)).filter(|date| date.month() == first.month());
        names.chain(blanks).chain(dates.map(|date| day(context, game, date, earliest..=today))).collect()
    });
    section().class("panel month").children((heading, div().class("dates").children(cells))).into()
}

fn day(context: &Context, game: GameId, date: Date, open: std::ops::RangeInclusive<Date>) -> View {
    let number = date.day().to_string();
    if !open.contains(&date) {
        return span().class("date").attr("aria-hidden", "true").children(number).into();
    }
    let (is_done, name) = (context.progress().daily(game, date).done, context.device.dates.day(date));
    let class = ["date", if is_done { "done" } else { "" }, if date == *open.end() { "today" } else { "" }].join(" ");
    widgets::link(class, &Route::Play(game, Slot::Daily(date)))
        .attr("aria-label", if is_done { text::day_done(name) } else { name })
        .children((number, is_done.then(|| widgets::icon("ui-star-full"))))
        .into()
}

fn weeklies(shell: Shell, context: &Context, game: GameId) -> Option<View> {
    let week = Week::of(context.today());
    let row = |preset: &'static Preset| -> Option<View> {
        let contest = Contest::weekly(preset, week)?;
        let play = widgets::play_link(shell, "entry".to_owned(), Route::Play(game, Slot::Weekly(preset.id, week)))
            .children((
                span().class("name").children(words::preset(context.games, preset)),
                context.progress().contest(contest).best.map(words::best).map(widgets::tag),
                span().class("button round green").children(widgets::icon("ui-play")),
            ));
        Some(div().class("weekly").children((play, leaderboard::link(context, contest))).into())
    };
    let rows: Vec<View> = context.games[game].info.presets.iter().filter_map(row).collect();
    (!rows.is_empty())
        .then(|| widgets::panel(text::weekly(), (p().class("blurb").children(text::weekly_blurb()), rows)))
}
