//! The card that says what a level asks, before its first move.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_app::dialog::GoalCard;
use tilefair_app::text::{campaign as text, manual, play};
use tilefair_app::{HelpKind, Message, PlayMessage, Pose, Route};
use tilefair_core::Named;
use tilefair_levels::Difficulty;
use tilefair_scene::{Counter, CounterKind, Hud};

use super::pause::way_out_button;
use crate::shell::Shell;
use crate::{host, widgets};

pub(super) fn view(shell: Shell, card: &GoalCard) -> View {
    let GoalCard { level, hud, .. } = card;
    let picture = || {
        div()
            .class("illustration")
            .children((widgets::level_picture(shell, level, 1.2), card.stars.map(widgets::stars)))
    };
    let shown: View = match &card.novelty {
        Some(intro) => {
            let sprite = intro.sprite.as_ref().map(|sprite| format!("{}-{sprite}", level.game().name()));
            let emblem = |id| div().class("emblem").children((widgets::icon("ui-rays"), widgets::icon(id))).into();
            let heading = p().class("lettered").children(text::novelty(intro.name.as_deref().unwrap_or_default()));
            let picture = sprite.map_or_else(|| widgets::level_picture(shell, level, 1.2), emblem);
            let pictures = div().class("pictures").children((host::view(shell, level.game(), || Pose::Teach), picture));
            div().class("novelty").children((heading, pictures, p().children(intro.text.clone()))).into()
        }
        None => picture().into(),
    };
    let tags = (level.about.difficulty.map(difficulty), hud.assisted.then(widgets::assisted_tag));
    let summary = div().class("summary").attr("data-game", level.game().name()).children((
        p().class("name").children((span().children(card.name.clone()), tags)),
        shown,
        p().class("subtitle").children(card.aim.clone()),
        widgets::maybe(card.how_to_move.map(|words| p().class("prose").children(words))),
        demands(hud),
        level.about.stars.filter(|_| hud.score.is_some()).map(star_scores),
    ));
    let start = widgets::labelled("green big", "ui-play", text::play(), shell.sends(Message::CloseDialog));
    let skip = || widgets::labelled("violet", "ui-skip", text::skip(), shell.sends(PlayMessage::Skip));
    let watch = || {
        widgets::labelled(
            "gold small",
            "ui-eye",
            text::watch(),
            shell.sends(PlayMessage::AskForHelp(HelpKind::WrittenSolution)),
        )
    };
    let tutorial = |replay| widgets::labelled("blue small", "ui-hint", text::replay_tutorial(), shell.sends(replay));
    let icons = div().class("more").children((
        way_out_button(&card.way_out),
        widgets::small_link("ui-help", manual::title(), &Route::HowToPlay(level.game())),
        widgets::maybe(card.can_watch_solution.then(watch)),
        widgets::maybe(card.replay_tutorial.clone().map(tutorial)),
    ));
    let choices = (start.bool_attr("autofocus", true), widgets::maybe(card.can_skip.then(skip)), icons);
    (summary, div().class("choices").children(choices)).into()
}

fn difficulty(difficulty: Difficulty) -> View {
    span().class(format!("tag {}", difficulty.name())).children(text::get(difficulty.name()).unwrap_or_default()).into()
}

fn demands(hud: &Hud) -> View {
    let counters = hud.counters.iter().filter(|counter| counter.value > 0 && counter.kind != CounterKind::Chain);
    let clock = hud.seconds_left.map(|seconds| chip(span().children(play::time()).into(), widgets::minutes(seconds)));
    div().class("demands").children(clock.into_iter().chain(counters.map(demand)).collect::<Vec<_>>()).into()
}

pub(super) fn demand(counter: &Counter) -> View {
    let label = span().class(if counter.icon.is_some() { "unseen" } else { "" }).children(counter.label);
    chip((counter.icon.map(widgets::icon), label).into(), tilefair_text::number(counter.value))
}

fn chip(caption: View, figure: String) -> View {
    div().children((caption, span().class("lettered").children(figure))).into()
}

fn star_scores(scores: [i64; 2]) -> View {
    let step = |(stars, score): (u8, i64)| -> View {
        span().children((widgets::stars(stars), tilefair_text::number(score))).into()
    };
    p().class("star-scores").children((2..).zip(scores).map(step).collect::<Vec<_>>()).into()
}
