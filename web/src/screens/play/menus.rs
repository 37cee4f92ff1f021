//! The pause menu.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_text::{app as app_text, campaign, manual, play as text};

use super::Play;
use crate::dialogs::options::InPlay;
use crate::route::Route;
use crate::screens::start;
use crate::{dialogs, widgets};

/// A game of fewer moves is given up without a question.
const WORTH_ASKING: usize = 5;

impl Play {
    pub(super) fn show_pause(self) {
        dialogs::show("pause", text::PAUSED, move || {
            let new_game = self.preset().map(|_| {
                widgets::labelled("blue", "ui-dice", text::NEW_GAME, move || {
                    self.give_way_to(text::NEW_GAME, Play::new_game)
                })
            });
            (
                p().class("subtitle").children(self.title.get_clone()),
                widgets::labelled("green big", "ui-play", text::RESUME, dialogs::close).bool_attr("autofocus", true),
                div().class("actions pair").children((
                    widgets::labelled("blue", "ui-restart", text::RESTART, move || {
                        self.give_way_to(text::RESTART, Play::restart)
                    }),
                    widgets::maybe(new_game),
                )),
                widgets::labelled("gold", "ui-eye", text::SOLUTION, move || self.show_solution()),
                div().class("actions icons").children((
                    self.exits(),
                    widgets::round_link("ui-help", manual::TITLE, &Route::Help(self.game)),
                    self.read(|stage| stage.outcome())
                        .filter(|so_far| so_far.moves > 0 && so_far.score.is_some())
                        .map(|so_far| self.share_button(so_far)),
                    widgets::round("violet", "ui-options", app_text::OPTIONS, move || self.show_options()),
                )),
            )
                .into()
        });
    }

    pub(super) fn exits(self) -> View {
        (widgets::round_link("ui-home", app_text::HOME, &Route::Home), self.way_out_button()).into()
    }

    pub(super) fn way_out_button(self) -> View {
        let route = self.way_out();
        let (symbol, label) = match route {
            Route::Map(_) => ("ui-map", campaign::MAP),
            Route::Days(_) => ("ui-calendar", campaign::DAILY),
            _ => ("ui-back", text::LEAVE),
        };
        widgets::round_link(symbol, label, &route)
    }

    pub(super) fn new_game(self) {
        dialogs::close_all();
        self.deal();
    }

    fn show_options(self) {
        let best = self.preset().map(|preset| (preset.key(), start::name(self.game, preset)));
        let restart = Rc::new(move || self.give_way_to(text::RESTART, Play::restart));
        dialogs::options::show(Some(InPlay { restart, best }));
    }

    /// Puts another game in this one's place, having asked first if that would lose much.
    fn give_way_to(self, label: &'static str, another: fn(Play)) {
        let so_far = self.read(|stage| stage.outcome());
        match so_far.filter(|so_far| so_far.moves >= WORTH_ASKING && !so_far.status.has_ended()) {
            Some(so_far) => {
                dialogs::confirm(text::GIVE_UP, text::give_up_body(so_far.moves), "red", label, move || another(self))
            }
            None => another(self),
        }
    }
}
