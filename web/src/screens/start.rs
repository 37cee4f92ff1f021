//! A game's start screen, with its ways to play.

use sycamore::prelude::*;
use sycamore::web::tags::{HtmlA, div, main, nav, p, span};
use tilefair_app::screens::StartScreen;
use tilefair_app::text::{app as text, campaign, keeping, manual};
use tilefair_app::{CampaignId, CampaignSummary, ConflictSave, Context, Message, Route, Slot, words};
use tilefair_core::GameId;
use tilefair_levels::Preset;

use crate::shell::Shell;
use crate::{scenery, widgets};

pub(super) fn view(shell: Shell, screen: &StartScreen) -> View {
    let (game, module) = (screen.game, shell.games().get(screen.game));
    scenery::enter(shell, Some(game), Some(module.info.title()));
    let modes = module.info.presets.chunk_by(|a, b| words::mode_id(a) == words::mode_id(b));
    let modes: Vec<View> = modes.map(|presets| mode(shell, screen, presets)).collect();
    let conflicts: Vec<View> = screen.conflicts.iter().map(|(title, save)| conflict(shell, title, save)).collect();
    let options = shell.select(|state| state.context.settings.display());
    let showcase = move || widgets::picture(shell, &module.view().showcase(&options.get_clone()));
    let help = widgets::round_link("ui-help", manual::title(), &Route::HowToPlay(game));
    let ways = (adventure(shell, game), shell.with_records(move |state| daily(&state.context, game)), conflicts, modes);
    main()
        .class("screen start")
        .attr("data-game", game.name())
        .children((
            widgets::top_bar_with(shell, &Route::Home, module.info.title(), help),
            div()
                .class("hero")
                .children((showcase, p().class("tagline").children(module.info.text("tagline").unwrap_or_default()))),
            nav().class("modes").attr("aria-label", text::modes()).children(ways),
        ))
        .into()
}

fn adventure(shell: Shell, game: GameId) -> View {
    let id = CampaignId::Game(game);
    let played = shell.select(move |state| {
        let levels = state.context.campaigns.loaded(id)?;
        Some((levels.levels.len(), CampaignSummary::of(state.context.progress(), levels.key())))
    });
    let line = move || {
        let (count, summary) = played.get()?;
        Some(match summary.passed {
            0 => span().class("blurb").children(campaign::blurb(count)).into(),
            passed => {
                let bar = widgets::bar(passed as u64, count as u64);
                View::from(div().class("way").children((bar, widgets::star_count(summary.stars, 3 * count))))
            }
        })
    };
    feature("mode adventure", &Route::Map(id), "ui-map", campaign::title(), View::new(), View::from_dynamic(line))
}

fn daily(context: &Context, game: GameId) -> View {
    let (progress, today) = (context.progress(), context.today());
    let (symbol, blurb) = match progress.daily(game, today).done {
        true => ("ui-check", campaign::daily_done()),
        false => ("ui-calendar", campaign::daily_blurb()),
    };
    let streak = tilefair_app::rewards::streak::Streak::of(progress, today).days;
    let tag = widgets::maybe((streak > 0).then(|| widgets::tag(campaign::streak(streak))));
    feature("mode", &Route::Days(game), symbol, campaign::daily(), tag, span().class("blurb").children(blurb).into())
}

/// A way to play that leads to a screen of its own.
fn feature(class: &str, route: &Route, symbol: &str, name: &'static str, tag: View, line: View) -> View {
    let title = div().class("title").children((span().class("name").children(name), tag));
    let badge = span().class("badge").children(widgets::icon(symbol));
    let go = span().class("button round green").children(widgets::icon("ui-next"));
    widgets::link(class, route).children((badge, div().class("about").children((title, line)), go)).into()
}

/// A game that another tab or device would have displaced.
fn conflict(shell: Shell, title: &str, conflict: &ConflictSave) -> View {
    let about = div().class("about").children((
        span().class("name").children(keeping::spare(title)),
        span().class("blurb").children(keeping::spare_blurb(conflict.save.replay.moves.len())),
    ));
    let save = Box::new(conflict.clone());
    let discard = Message::AskToDiscardConflict { save: save.clone(), title: title.to_owned() };
    let discard = widgets::round("red", "ui-bin", keeping::discard(), shell.sends(discard));
    let restore = widgets::round("green", "ui-play", keeping::take_up(), shell.sends(Message::RestoreConflict(save)));
    div().class("mode spare").children((discard, about, restore)).into()
}

/// `presets` are the sizes of one mode.
fn mode(shell: Shell, screen: &StartScreen, presets: &'static [Preset]) -> View {
    let Some(first) = presets.first() else { return View::new() };
    let words = |key: &str| shell.games()[screen.game].info.text(key).unwrap_or_default();
    let (id, badge) = (words::mode_id(first), span().class("badge").children(widgets::icon(first.icon)));
    let about = |extra: View| {
        let title = div().class("title").children((span().class("name").children(words(id)), extra));
        div().class("about").children((title, span().class("blurb").children(words(&format!("{id}_blurb")))))
    };
    if let [preset] = presets {
        let go = span().class("button round green").children(widgets::icon("ui-play"));
        return entrance("mode", preset).children((badge, about(tags(shell, screen, preset)), go)).into();
    }
    let size = |preset: &Preset| {
        let face = span().class("button green").children(words(preset.id));
        entrance("size", preset).children((face, tags(shell, screen, preset))).into()
    };
    let sizes: Vec<View> = presets.iter().map(size).collect();
    div().class("mode").children((badge, about(View::new()), div().class("sizes").children(sizes))).into()
}

/// A link that resumes a game in progress, or else starts a new one.
fn entrance(class: &str, preset: &Preset) -> HtmlA {
    widgets::link(class, &Route::Play(preset.game(), Slot::Preset(preset.id)))
}

fn tags(shell: Shell, screen: &StartScreen, preset: &Preset) -> View {
    let label = shell.read(|state| screen.label(&state.context, preset));
    let resume =
        screen.in_progress.contains(&preset.id).then(|| span().class("tag resume").children(text::in_progress()));
    (label.map(widgets::tag), widgets::maybe(resume)).into()
}
