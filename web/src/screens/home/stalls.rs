//! The stalls, each with its game's board, host and progress. `index.html` has a static copy of a new player's.

use sycamore::prelude::*;
use sycamore::web::tags::{div, img, span};
use tilefair_app::screens::{HomeScreen, Stall};
use tilefair_app::text::{app as app_text, campaign, home as text};
use tilefair_app::{CampaignSummary, Context, Message, Pose, words};
use tilefair_core::GameId;

use crate::shell::Shell;
use crate::{host, widgets};

const AWNING: &str =
    r##"<svg viewBox="0 0 300 70" preserveAspectRatio="none" aria-hidden="true"><use href="#ui-awning"/></svg>"##;

pub(super) fn view(shell: Shell) -> View {
    shell.with_records(move |state| {
        let stalls = HomeScreen::stalls(&state.context).into_iter();
        untrack(|| stalls.map(|each| stall(shell, &state.context, each)).collect::<Vec<View>>())
    })
}

fn stall(shell: Shell, context: &Context, Stall { game, route, shortcut }: Stall) -> View {
    let title = context.games[game].info.title();
    let showcase = img().class("showcase").src(format!("art/{}-showcase.svg", game.name())).alt("").draggable("false");
    let (class, pose) = if shortcut.is_some() { ("stall leading", Pose::Glad) } else { ("stall", Pose::Idle) };
    let shortcut = shortcut.map(|(words, route)| {
        let button = widgets::labelled("green shortcut", "ui-play", &words, shell.sends(Message::PlayAt(route)));
        button.attr("aria-label", text::play_on(title, words))
    });
    let name = widgets::link("name lettered", &route).children(title);
    div()
        .class(class)
        .attr("data-game", game.name())
        .children((
            span().class("awning").dangerously_set_inner_html(AWNING),
            div().class("booth").children((showcase, host::view(shell, game, move || pose))),
            div().class("counter").children((name, span().class("line").children(progress(context, game)))),
            widgets::maybe(shortcut),
        ))
        .into()
}

/// Levels and stars, or else a best, or else what the game is.
fn progress(context: &Context, game: GameId) -> View {
    let (info, summary) = (context.games[game].info, CampaignSummary::of(context.progress(), game.name()));
    if summary.passed > 0 {
        let stars = span().class("unseen").children(campaign::stars_in_all(summary.stars));
        let count = span().attr("aria-hidden", "true").children(summary.stars.to_string());
        let levels = span().children(app_text::level_count(summary.done));
        return (levels, widgets::icon("ui-star-full"), count, stars).into();
    }
    let best = |preset| Some(words::preset_best(preset, context.progress().best(&preset.key())?));
    if let Some(best) = info.presets.iter().find_map(best) {
        return span().children(best).into();
    }
    // The styles choose: only a new player's stalls have room for a sentence.
    let tagline = span().class("pitch").children(info.text("tagline").unwrap_or_default());
    (span().class("first-level").children(app_text::level(1)), tagline).into()
}
