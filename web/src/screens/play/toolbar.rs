//! The buttons under the board, and the keys that press them.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::div;
use tilefair_scene::Input;
use tilefair_text::play as text;
use web_sys::{KeyboardEvent, MouseEvent};

use super::Play;
use crate::app::app;
use crate::dom::{self, document};
use crate::screens::hud;
use crate::{dialogs, widgets};

impl Play {
    pub(super) fn toolbar(self) -> View {
        let finished = create_selector(move || self.finished.get());
        let middle = move || -> View {
            if finished.get() {
                return widgets::labelled("green", "ui-flag", text::RESULT, move || self.show_result()).into();
            }
            hud::tools(self.hud, self.board)
        };
        let undo = widgets::round("blue", "ui-undo", text::UNDO, move || self.undo());
        let redo = widgets::round("blue", "ui-redo", text::REDO, move || self.redo());
        let hint = widgets::round("gold", "ui-hint", text::HINT, move || self.hint());
        div()
            .class("toolbar")
            .role("group")
            .attr("aria-label", text::CONTROLS)
            // A button that is clicked leaves the keys with the board.
            .on(events::mousedown, |event: MouseEvent| event.prevent_default())
            .children((
                div().class("history").children((
                    undo.disabled(create_selector(move || !self.hud.with(|hud| hud.can_undo))),
                    redo.disabled(create_selector(move || !self.hud.with(|hud| hud.can_redo))),
                )),
                div().class("tools").children(middle),
                hint.disabled(finished),
            ))
            .into()
    }

    fn redo(self) {
        self.act(|stage| stage.redo());
    }

    pub(super) fn listen_for_shortcuts(self) {
        dom::keep(dom::listen(&document(), "keydown", move |event: &KeyboardEvent| {
            app().run(|| self.on_shortcut(event))
        }));
    }

    fn on_shortcut(self, event: &KeyboardEvent) {
        if dialogs::on_show().is_some() || dom::is_typing(event) || event.alt_key() {
            return;
        }
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.repeat());
        match event.key().to_ascii_lowercase().as_str() {
            "z" if event.shift_key() => self.redo(),
            "z" => self.undo(),
            "y" => self.redo(),
            "h" if is_plain => self.hint(),
            "m" if is_plain => app().change_settings(|settings| settings.muted = !settings.muted),
            "escape" if self.read(|stage| stage.is_holding()) == Some(true) => {
                self.act(|stage| stage.input(None, Input::Cancel));
            }
            "escape" | "p" if is_plain => self.show_pause(),
            _ => return,
        }
        event.prevent_default();
    }
}
