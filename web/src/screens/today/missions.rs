//! The day's and the week's missions.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, header, li, p, section, span, ul};
use tilefair_app::missions::Mission;
use tilefair_app::rewards::boosters::Booster;
use tilefair_app::text::{records, today as text};
use tilefair_app::{Context, Message, Route};
use tilefair_contest::Period;
use tilefair_levels::calendar::Week;
use tilefair_text::number;

use crate::shell::Shell;
use crate::widgets;

pub(super) fn view(shell: Shell, context: &Context) -> View {
    let (today, week) = (context.today(), Week::of(context.today()));
    let list = |period| {
        let missions = Mission::of_period(context.games, context.progress(), period);
        ul().children(missions.into_iter().map(|mission| row(shell, context, mission)).collect::<Vec<_>>())
    };
    let days_left = text::days_left(week.last_day().days_since_1970() - today.days_since_1970() + 1);
    let daily = section().class("panel missions").children((
        h2().children(text::daily_missions()),
        p().class("blurb").children(text::missions_blurb()),
        list(Period::Day(today)),
    ));
    let heading = header().children((h2().children(text::weekly_missions()), widgets::tag(days_left)));
    (daily, section().class("panel missions").children((heading, list(Period::Week(week))))).into()
}

fn row(shell: Shell, context: &Context, mission: Mission) -> View {
    let (games, progress) = (context.games, context.progress());
    let (is_done, words, title) = (mission.is_done(progress), mission.words(), games[mission.game].info.title());
    let reward = games[mission.reward].info.title();
    let (reached, target) = (context.records.statistics().missions.reached(mission), mission.target());
    let way = (!is_done).then(|| {
        let figures = span().children(records::locked(number(reached as i64), number(target as i64)));
        View::from(div().class("way").children((widgets::bar(reached, target), figures)))
    });
    let prize = Booster::all(context, mission.reward).next().map(|booster| widgets::icon(booster.icon()));
    let earns = if is_done { text::reward_earned(reward) } else { text::reward(reward) };
    let about = div().children((
        p().class("name").children(words.clone()),
        way,
        p().class("reward").children((widgets::maybe(prize), earns)),
    ));
    let swap = mission.can_swap(games, progress, context.today()).then(|| {
        let button = widgets::pressable("swap", shell.sends(Message::AskToSwapMission(mission)));
        View::from(button.attr("aria-label", text::swap_mission(&words)).children(text::swap()))
    });
    let end: View = if is_done {
        span().class("stamp").children(widgets::icon("ui-check")).into()
    } else {
        let go = widgets::link("button round green", &Route::Start(mission.game));
        (swap, widgets::named(go, text::go_to(title)).children(widgets::icon("ui-play"))).into()
    };
    let emblem = div()
        .class("emblem")
        .children((span().class("medal earned").children(widgets::icon(mission.kind.emblem)), span().children(title)));
    li().class(if is_done { "done" } else { "" })
        .attr("data-game", mission.game.name())
        .children((emblem, about, div().class("ends").children(end)))
        .into()
}
