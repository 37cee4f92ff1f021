//! Statistics, achievements, and the player's progress as a file.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{dd, div, dl, dt, input, label, li, p, span, ul};
use tilefair_core::Named;
use tilefair_games::{GameId, with_game};
use tilefair_runtime::{ACHIEVEMENTS, Achievement, Progress, Statistics, Summary};
use tilefair_scene::{Lore, card};
use tilefair_sound::Sound;
use tilefair_text::{app as app_text, records as text};

use crate::app::app;
use crate::route::Route;
use crate::{backups, badges, widgets};

pub(super) fn view() -> View {
    super::enter(None, Some(text::TITLE));
    let chosen = create_signal(None::<GameId>);
    let tab = |game: Option<GameId>| -> View {
        let name = game.map_or(text::EVERYTHING, |game| card(game).title);
        let radio = input().r#type("radio").name("game").checked(game.is_none()).attr("aria-label", name);
        let radio = radio.on(events::change, move |_| {
            app().sound(Sound::Button);
            chosen.set(game);
        });
        let emblem = game.and_then(|game| with_game!(game, G => G::TRINKETS.first()));
        label().children((radio, emblem.map_or_else(|| span().children(name).into(), widgets::icon))).into()
    };
    let tabs: Vec<View> = [None].into_iter().chain(GameId::ALL.iter().copied().map(Some)).map(tab).collect();
    let tabs = div().class("segments").role("radiogroup").attr("aria-label", app_text::GAMES).children(tabs);
    let numbers = move || figures(chosen.get(), &app().statistics.get_clone(), &app().progress.get_clone());
    let medals = move || achievements(chosen.get(), &app().statistics.get_clone());
    widgets::page("records", widgets::top_bar(&Route::Home, text::TITLE), (tabs, numbers, backups::panel(), medals))
}

fn figures(game: Option<GameId>, counts: &Statistics, progress: &Progress) -> View {
    let each = || GameId::ALL.iter().copied().filter(move |&each| game.is_none_or(|game| game == each));
    let total =
        |figure| each().map(|game| counts.total(&Statistics::of_game(game, figure))).fold(0, u64::saturating_add);
    let days_running = each().map(|game| counts.peak(&Statistics::of_game(game, "days_running"))).max();
    let shared = [
        (text::PLAYED, total("played")),
        (text::WON, total("won")),
        (text::MOVES, total("moves")),
        (text::CAMPAIGN_STARS, each().map(|game| Summary::of(progress, game.name()).stars as u64).sum()),
        (text::DAILIES, each().map(|game| progress.dailies_done(game) as u64).sum()),
        (text::DAYS_RUNNING, days_running.unwrap_or(0)),
    ];
    let own = game.into_iter().flat_map(|game| with_game!(game, G => G::STATISTICS));
    let tile = |(name, figure): (&'static str, u64)| -> View {
        div()
            .children((dt().children(name), dd().children(widgets::grouped(figure.try_into().unwrap_or(i64::MAX)))))
            .into()
    };
    let tiles: Vec<View> =
        shared.into_iter().chain(own.map(|&(name, measure)| (name, counts.measure(measure)))).map(tile).collect();
    widgets::panel(game.map_or(text::ALL_GAMES, |game| card(game).title), dl().class("statistics").children(tiles))
}

fn achievements(game: Option<GameId>, counts: &Statistics) -> View {
    let mut listed: Vec<_> =
        ACHIEVEMENTS.iter().filter(|one| game.is_none_or(|game| game.name() == badges::group(one))).collect();
    listed.sort_by_key(|achievement| !achievement.is_earned(counts));
    let earned = listed.iter().filter(|achievement| achievement.is_earned(counts)).count();
    let rows: Vec<View> = listed.iter().map(|achievement| row(achievement, counts)).collect();
    let heading = app_text::pair(text::ACHIEVEMENTS, text::earned_count(listed.len(), earned));
    widgets::panel(heading, ul().class("achievements").children(rows))
}

fn row(achievement: &Achievement, counts: &Statistics) -> View {
    let (reached, is_earned) = (achievement.reached(counts), achievement.is_earned(counts));
    let standing: View = if is_earned {
        span().class("unseen").children(text::IS_EARNED).into()
    } else {
        let [part, whole] = [reached, achievement.target].map(|figure| widgets::grouped(figure as i64));
        div()
            .class("way")
            .children((widgets::bar(reached, achievement.target), span().children(text::locked(part, whole))))
            .into()
    };
    let words =
        (p().class("name").children(badges::name(achievement)), p().class("blurb").children(badges::how(achievement)));
    li().children((badges::badge(achievement, is_earned), div().children((words, standing)))).into()
}
