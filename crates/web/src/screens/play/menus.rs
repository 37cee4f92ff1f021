//! The pause menu.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_text::{app as app_text, play as text};

use super::Play;
use crate::dialogs::options::InPlay;
use crate::route::Route;
use crate::screens::start;
use crate::{dialogs, widgets};

impl Play {
    pub(super) fn show_pause(self) {
        dialogs::show("pause", text::PAUSED, move || {
            let new_game =
                self.preset().map(|_| widgets::labelled("blue", "ui-dice", text::NEW_GAME, move || self.new_game()));
            (
                p().class("subtitle").children(self.title.get_clone()),
                widgets::labelled("green big", "ui-play", text::RESUME, dialogs::close).bool_attr("autofocus", true),
                div().class("actions pair").children((
                    widgets::labelled("blue", "ui-restart", text::RESTART, move || self.restart()),
                    widgets::maybe(new_game),
                )),
                widgets::labelled("gold", "ui-eye", text::SOLUTION, move || self.show_solution()),
                div().class("actions icons").children((
                    self.exits(),
                    widgets::round("violet", "ui-options", app_text::OPTIONS, move || self.show_options()),
                )),
            )
                .into()
        });
    }

    pub(super) fn exits(self) -> View {
        (
            widgets::named(widgets::link("button round violet", &Route::Home), app_text::HOME)
                .children(widgets::icon("ui-home")),
            widgets::named(widgets::link("button round violet", &self.way_out()), text::LEAVE)
                .children(widgets::icon("ui-map")),
        )
            .into()
    }

    pub(super) fn new_game(self) {
        dialogs::close_all();
        self.deal();
    }

    fn show_options(self) {
        let best = self.preset().map(|preset| (preset.key(), start::name(self.game, preset)));
        dialogs::options::show(Some(InPlay { restart: Rc::new(move || self.restart()), best }));
    }
}
