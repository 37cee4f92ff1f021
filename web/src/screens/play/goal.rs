//! The card that says what a level asks, before its first move.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_core::Named;
use tilefair_games::with_game;
use tilefair_levels::{Difficulty, Level};
use tilefair_runtime::{Origin, Statistics};
use tilefair_scene::{Counter, CounterKind, Hud, Lore, Panel, Still};
use tilefair_text::{app as app_text, campaign as text, manual, play};

use super::{Play, replay_tutorial};
use crate::app::app;
use crate::route::Route;
use crate::{dialogs, widgets};

impl Play {
    /// A mode that the player chose by name, or a file of their own, needs no introduction.
    pub(super) fn introduce(self) {
        if !self.is_live() || self.read(|stage| stage.place_in_line().1 == 0) != Some(true) {
            return;
        }
        let Some((origin, level)) = self.origin.get_clone_untracked().zip(self.read(|stage| stage.level().clone()))
        else {
            return;
        };
        let (title, name) = match &origin {
            Origin::Preset { .. } | Origin::Opened { .. } | Origin::Shared { to_beat: Some(_) } => return,
            Origin::Campaign { number, .. } => (app_text::level(number), level.about.name.clone().unwrap_or_default()),
            Origin::Daily { .. } | Origin::Weekly { .. } | Origin::Shared { .. } => {
                (tilefair_scene::card(self.game).title.to_owned(), self.title.get_clone_untracked())
            }
        };
        dialogs::show("goal", title, move || {
            let (hud, standing) = (self.hud.get_clone(), self.standing_of(&origin));
            let still = app().settings.with(|settings| Still::of(&level, &settings.look, 1.2)).unwrap_or_default();
            let heading =
                p().class("name").children((span().children(name.clone()), level.about.difficulty.map(difficulty)));
            let summary = div().class("summary").attr("data-game", self.game.name()).children((
                heading,
                div()
                    .class("illustration")
                    .children((widgets::picture(&still), standing.done.then(|| widgets::stars(standing.stars)))),
                p().class("subtitle").children(aim(&level, &hud)),
                self.first_words(),
                demands(&hud),
                level.about.stars.filter(|_| hud.score.is_some()).map(star_scores),
            ));
            let start =
                widgets::labelled("green big", "ui-play", text::PLAY, dialogs::close).bool_attr("autofocus", true);
            let icons = div().class("actions icons").children((
                self.way_out_button(),
                widgets::round_link("ui-help", manual::TITLE, &Route::Help(self.game)),
                self.solved_button(),
                self.lesson_button(&level),
            ));
            (summary, div().class("choices").children((start, self.skip_button(), icons))).into()
        });
    }

    /// How to make a move, for a player who has never made one and has no tutorial to follow.
    fn first_words(self) -> Option<View> {
        let is_new = app().statistics.with(|counts| counts.total(&Statistics::of_game(self.game, "moves")) == 0);
        let &Panel(_, words, _) =
            with_game!(self.game, G => G::PANELS.first()).filter(|_| is_new && !self.is_guided())?;
        Some(p().class("prose").children(words).into())
    }

    fn lesson_button(self, level: &Level) -> Option<View> {
        let (trail, _, place) =
            self.place_in_campaign().filter(|_| !level.about.tutorial.is_empty() && !self.is_guided())?;
        Some(widgets::round("blue", "ui-hint", text::REPLAY_TUTORIAL, move || replay_tutorial(trail, place)).into())
    }
}

fn difficulty(difficulty: Difficulty) -> View {
    span().class(format!("tag {}", difficulty.name())).children(text::get(difficulty.name()).unwrap_or_default()).into()
}

fn aim(level: &Level, hud: &Hud) -> &'static str {
    let game = level.game().name();
    let has_goal = hud.counters.iter().any(|counter| counter.kind == CounterKind::Goal);
    let by_mode = level.mode().and_then(|mode| text::get(&format!("aim_{game}_{mode}")));
    by_mode.or(text::get(&format!("aim_{game}")).filter(|_| has_goal)).unwrap_or(text::AIM_SCORE)
}

fn demands(hud: &Hud) -> View {
    let demand = |caption: View, figure: String| -> View {
        div().children((caption, span().class("lettered").children(figure))).into()
    };
    let of_counter = |counter: &Counter| {
        let label = span().class(if counter.icon.is_some() { "unseen" } else { "" }).children(counter.label);
        demand((counter.icon.map(widgets::icon), label).into(), widgets::grouped(counter.value))
    };
    let counters =
        hud.counters.iter().filter(|counter| counter.value > 0 && counter.kind != CounterKind::Chain).map(of_counter);
    let clock = hud.seconds_left.map(|seconds| demand(span().children(play::TIME).into(), widgets::minutes(seconds)));
    div().class("demands").children(clock.into_iter().chain(counters).collect::<Vec<_>>()).into()
}

fn star_scores(scores: [i64; 2]) -> View {
    let step = |(stars, score): (u8, i64)| -> View {
        span().children((widgets::stars(stars), widgets::grouped(score))).into()
    };
    p().class("star-scores").children((2..).zip(scores).map(step).collect::<Vec<_>>()).into()
}
