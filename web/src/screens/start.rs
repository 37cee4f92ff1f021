//! A game's start screen, with its ways to play.

use sycamore::prelude::*;
use sycamore::web::tags::{HtmlA, div, main, nav, p, span};
use tilefair_core::Named;
use tilefair_games::GameId;
use tilefair_levels::{Preset, Purpose};
use tilefair_runtime::{Shelf, Summary};
use tilefair_scene::card;
use tilefair_text::{app as text, campaign, manual};

use super::{days, spares};
use crate::app::app;
use crate::route::{Route, Slot, Trail};
use crate::storage::Local;
use crate::{calendar, campaigns, widgets};

pub(super) fn view(game: GameId) -> View {
    let card = card(game);
    super::enter(Some(game), Some(card.title));
    let presets: Vec<&Preset> = Preset::all(game).collect();
    let modes: Vec<View> = presets.chunk_by(|a, b| family(a) == family(b)).map(|presets| mode(game, presets)).collect();
    let look = create_selector(|| app().settings.with(|settings| settings.look.clone()));
    let showcase = move || widgets::picture(&look.with(card.showcase));
    main()
        .class("screen start")
        .attr("data-game", game.name())
        .children((
            widgets::top_bar_with(
                &Route::Home,
                card.title,
                widgets::round_link("ui-help", manual::TITLE, &Route::Help(game)),
            ),
            div().class("hero").children((showcase, p().class("tagline").children(card.tagline))),
            nav().class("modes").attr("aria-label", text::MODES).children((
                adventure(game),
                daily(game),
                spares::of(game),
                modes,
            )),
        ))
        .into()
}

fn adventure(game: GameId) -> View {
    let loaded = create_signal(None);
    campaigns::load(Trail::Game(game), move |campaign| {
        if loaded.is_alive() {
            loaded.set(campaign.ok());
        }
    });
    let line =
        move || {
            let campaign = loaded.get_clone()?;
            let (count, summary) =
                (campaign.levels.len(), app().progress.with(|progress| Summary::of(progress, campaign.key())));
            Some(match summary.passed {
                0 => span().class("blurb").children(campaign::blurb(count)).into(),
                passed => View::from(div().class("way").children((
                    widgets::bar(passed as u64, count as u64),
                    widgets::star_count(summary.stars, 3 * count),
                ))),
            })
        };
    feature(
        "mode adventure",
        &Route::Map(Trail::Game(game)),
        "ui-map",
        campaign::TITLE,
        View::new(),
        View::from_dynamic(line),
    )
}

fn daily(game: GameId) -> View {
    let is_done = days::standing(game, calendar::today()).done;
    let streak = app().progress.with(|progress| progress.streak(game, calendar::today()));
    let blurb = span().class("blurb").children(if is_done { campaign::DAILY_DONE } else { campaign::DAILY_BLURB });
    let tag = widgets::maybe((streak > 0).then(|| widgets::tag(campaign::streak(streak))));
    feature(
        "mode",
        &Route::Days(game),
        if is_done { "ui-check" } else { "ui-calendar" },
        campaign::DAILY,
        tag,
        blurb.into(),
    )
}

/// A way to play that leads to a screen of its own.
fn feature(class: &str, route: &Route, symbol: &str, name: &'static str, tag: View, line: View) -> View {
    let title = div().class("title").children((span().class("name").children(name), tag));
    let badge = span().class("badge").children(widgets::icon(symbol));
    let go = span().class("button round green").children(widgets::icon("ui-next"));
    widgets::link(class, route).children((badge, div().class("about").children((title, line)), go)).into()
}

/// Presets whose ids differ only after an underscore are sizes of one mode.
fn family(preset: &Preset) -> &'static str {
    preset.id.split('_').next().unwrap_or_default()
}

/// A preset's name, with its mode's if it is one size of several.
pub fn name(game: GameId, preset: &Preset) -> String {
    let words = |key| (card(game).text)(key).unwrap_or(key);
    if family(preset) == preset.id {
        words(preset.id).to_owned()
    } else {
        text::pair(words(family(preset)), words(preset.id))
    }
}

/// How far the player has got in a preset, if anywhere.
pub(super) fn standing(preset: &Preset) -> Option<String> {
    let best = app().progress.with(|progress| progress.best(&preset.key()))?;
    Some(if preset.purpose == Purpose::Run { text::level(best + 1) } else { text::best(widgets::grouped(best)) })
}

fn mode(game: GameId, presets: &[&'static Preset]) -> View {
    let words = |key: &str| (card(game).text)(key).unwrap_or_default();
    let family = presets.first().map_or("", |preset| family(preset));
    let badge = span().class("badge").children(widgets::icon(symbol(family)));
    let about = |extra: View| {
        let title = div().class("title").children((span().class("name").children(words(family)), extra));
        div().class("about").children((title, span().class("blurb").children(words(&format!("{family}_blurb")))))
    };
    if let [preset] = presets {
        let go = span().class("button round green").children(widgets::icon("ui-play"));
        return entrance("mode", game, preset).children((badge, about(tags(game, preset)), go)).into();
    }
    let size = |preset: &&'static Preset| {
        let face = span().class("button green").children(words(preset.id));
        entrance("size", game, preset).children((face, tags(game, preset))).into()
    };
    let sizes: Vec<View> = presets.iter().map(size).collect();
    div().class("mode").children((badge, about(View::new()), div().class("sizes").children(sizes))).into()
}

/// A link that resumes a game in progress, or else starts a new one.
fn entrance(class: &str, game: GameId, preset: &Preset) -> HtmlA {
    widgets::link(class, &Route::Play(game, Slot::Preset(preset.id)))
}

fn tags(game: GameId, preset: &Preset) -> View {
    let in_progress =
        Shelf::new(Slot::Preset(preset.id).place(game)).load(&Local).is_some_and(|save| save.is_in_progress());
    let resume = in_progress.then(|| span().class("tag resume").children(text::IN_PROGRESS));
    (standing(preset).map(widgets::tag), widgets::maybe(resume)).into()
}

fn symbol(family: &str) -> &'static str {
    match family {
        "timed" | "rush" => "ui-clock",
        "challenge" | "harvest" => "ui-flag",
        "endless" | "zen" => "ui-infinity",
        "clear" => "ui-check",
        "hard" => "ui-flame",
        "puzzle" => "ui-hint",
        "pure" => "ui-dice",
        "slide" => "ui-swap",
        "leap" => "ui-redo",
        _ => "ui-star-full",
    }
}
