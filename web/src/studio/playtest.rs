//! A maker plays their own draft. Nothing of it counts towards their records.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, h1, header, main, p};
use tilefair_core::Status;
use tilefair_levels::Level;
use tilefair_runtime::Outcome;
use tilefair_scene::{Hud, Input, Stage};
use tilefair_sound::Sound;
use tilefair_studio::{Desk, Document};
use tilefair_text::{app as app_text, play, studio as text};
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};

use super::{Place, cards, editor};
use crate::app::app;
use crate::board::{Board, Notice};
use crate::screens::{self, hud};
use crate::{dialogs, dom, sharing, widgets};

#[derive(Clone, Copy)]
struct Playtest {
    place: Place,
    document: ReadSignal<Document>,
    field: NodeRef,
    board: Signal<Option<Rc<Board>>>,
    hud: Signal<Hud>,
}

pub fn view(place: Place, desk: Desk) -> Option<View> {
    let document = Document::new(desk.work().levels().get(place.index())?);
    let Ok(game) = document.level().map(Level::game) else { return Some(screens::leave_for(place.route())) };
    let title = app_text::pair(text::TEST, cards::level_name(&document));
    screens::enter(Some(game), Some(&title));
    let (board, shown) = (create_signal(None), create_signal(Hud::default()));
    let test = Playtest { place, document: *create_signal(document), field: create_node_ref(), board, hud: shown };
    on_mount(move || {
        test.start();
        create_effect(move || {
            let is_hidden = app().hidden.get();
            untrack(|| test.act(|stage| stage.set_paused(is_hidden)));
        });
    });

    dom::keep(dom::listen(&dom::document(), "keydown", move |event: &KeyboardEvent| {
        app().run(|| test.on_shortcut(event))
    }));

    let back = widgets::round("gold", "ui-edit", text::BACK_TO_EDITOR, move || test.leave());
    let plaque = hud::plaque(shown, move || test.read(|stage| stage.chain()).flatten(), View::new());
    let heading = div().class("level-title").children(h1().children(title));
    let undo = widgets::round("blue", "ui-undo", play::UNDO, move || test.act(|stage| stage.undo()));
    let toolbar = div().class("toolbar").on(events::mousedown, |event: MouseEvent| event.prevent_default()).children((
        undo.disabled(create_selector(move || !shown.with(|hud| hud.can_undo))),
        div().class("tools").children(hud::tools(shown, board)),
        widgets::round("blue", "ui-restart", play::RESTART, move || test.start()),
    ));
    let top = header().class("hud").children((back, plaque, widgets::mute_button(), heading));
    Some(main().class("screen table").children((top, hud::field(game, test.field, text::TEST_KEYS), toolbar)).into())
}

impl Playtest {
    fn read<T>(self, read: impl FnOnce(&dyn Stage) -> T) -> Option<T> {
        self.board.get_clone_untracked().map(|board| board.read(read))
    }

    fn act(self, act: impl FnOnce(&mut dyn Stage)) {
        if let Some(board) = self.board.get_clone_untracked() {
            board.act(act);
        }
    }

    fn start(self) {
        dialogs::close_all();
        let look = app().settings.with_untracked(|settings| settings.look.clone());
        let stage =
            self.document.with_untracked(|document| tilefair_scene::start(document.level().ok()?.clone(), &look).ok());
        self.board.set_silent(None);
        let tell = move |notice| {
            if notice == Notice::Settled && self.board.is_alive() && dialogs::on_show().is_none() {
                self.read(|stage| stage.outcome())
                    .filter(|end| end.status.has_ended())
                    .into_iter()
                    .for_each(|end| self.finish(end));
            }
        };
        let board = stage.and_then(|stage| Board::mount(&self.field.get().unchecked_into(), stage, self.hud, tell));
        board.iter().for_each(|board| board.focus());
        self.board.set(board);
    }

    fn on_shortcut(self, event: &KeyboardEvent) {
        if dialogs::on_show().is_some() {
            return;
        }
        match event.key().to_ascii_lowercase().as_str() {
            "z" if !event.shift_key() => self.act(|stage| stage.undo()),
            "z" | "y" => self.act(|stage| stage.redo()),
            "escape" if self.read(|stage| stage.is_holding()) == Some(true) => {
                self.act(|stage| stage.input(None, Input::Cancel));
            }
            "escape" if !event.repeat() => self.leave(),
            _ => return,
        }
        event.prevent_default();
    }

    fn leave(self) {
        if app().came_from.with(|route| *route == self.place.route()) {
            dom::window().history().and_then(|history| history.back()).ok();
        } else {
            self.place.route().replace();
        }
    }

    fn finish(self, outcome: Outcome) {
        let (title, sound) = match outcome.status {
            Status::Won => (play::WON, Sound::Win),
            Status::Lost => (play::LOST, Sound::Lose),
            Status::Over | Status::Playing => (play::OVER, Sound::Button),
        };
        app().sound(sound);
        let moves = self.read(|stage| stage.record().moves).unwrap_or_default();
        let line = moves.into_iter().map(|(_, made)| made).collect::<Vec<_>>().join(" ");
        let line = Some(line).filter(|line| self.document.with(|document| document.is_won_by(line)));
        dialogs::show("tested", title, move || {
            let keep = line.clone().map(|line| {
                widgets::labelled("gold", "ui-flag", text::KEEP_LINE, move || {
                    editor::keep_line(self.place, &line);
                    self.leave();
                })
            });
            let back = widgets::labelled("green", "ui-edit", text::BACK_TO_EDITOR, move || self.leave());
            (
                widgets::maybe(
                    (outcome.status == Status::Won)
                        .then(|| div().class("glory").children(widgets::stars(outcome.stars))),
                ),
                p().class("final-score lettered").children(sharing::result_in_words(outcome)),
                back.bool_attr("autofocus", true),
                widgets::labelled("blue", "ui-restart", play::RETRY, move || self.start()),
                widgets::maybe(keep),
            )
                .into()
        });
    }
}
