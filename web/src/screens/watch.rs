//! Watching a record: a solution, a lesson or another player's game.

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, h1, header, input, main, p, span};
use tilefair_runtime::Replay;
use tilefair_scene::{Hud, Stage};
use tilefair_text::{app as app_text, play as text};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::hud;
use crate::app::app;
use crate::board::{Board, Notice};
use crate::dom::window;
use crate::route::Route;
use crate::widgets;

/// A record to watch, from just after so many of its moves.
#[derive(Clone)]
pub struct Showing {
    pub title: String,
    pub note: String,
    pub replay: Replay,
    pub from: usize,
}

impl Showing {
    pub fn show(self) {
        app().showing.set(Some(self));
        Route::Watch.go();
    }
}

#[derive(Clone, Copy)]
struct Viewer {
    board: Signal<Option<Rc<Board>>>,
    /// The moves made, and the moves in all.
    place: Signal<(usize, usize)>,
    rolling: Signal<bool>,
}

pub(super) fn view() -> View {
    let Some(showing) = app().showing.get_clone() else { return super::leave_for(Route::Home) };
    let stage =
        match app().settings.with(|settings| tilefair_scene::watch(&showing.replay, showing.from, &settings.look)) {
            Ok(stage) => stage,
            Err(why) => return super::refusal(app_text::COULD_NOT_OPEN, why.to_string()),
        };
    let game = stage.level().game();
    super::enter(Some(game), Some(&showing.title));
    let viewer = Viewer {
        board: create_signal(None),
        place: create_signal(stage.place_in_line()),
        rolling: create_signal(true),
    };
    let (field, shown) = (create_node_ref(), create_signal(Hud::default()));
    on_mount(move || viewer.mount(field, stage, shown));

    let back = widgets::round("violet", "ui-back", app_text::BACK, || {
        drop(window().history().and_then(|history| history.back()))
    });
    let caption = div().class("notice").children((h1().children(showing.title), p().children(showing.note)));
    main()
        .class("screen table watch")
        .children((
            header().class("hud").children((
                back,
                hud::plaque(shown, || None, View::new()),
                widgets::mute_button(),
                caption,
            )),
            hud::field(game, field, text::SHORTCUTS),
            viewer.transport(showing.from),
        ))
        .into()
}

impl Viewer {
    fn mount(self, field: NodeRef, stage: Box<dyn Stage>, shown: Signal<Hud>) {
        self.board.set(Board::mount(&field.get().unchecked_into(), stage, shown, move |notice| self.on_notice(notice)));
        create_effect(move || {
            let (rolling, hidden) = (self.rolling.get(), app().hidden.get());
            untrack(|| {
                self.act(|stage| {
                    stage.set_rolling(rolling);
                    stage.set_paused(hidden);
                });
            });
        });
    }

    fn act(self, act: impl FnOnce(&mut dyn Stage)) {
        if let Some(board) = self.board.get_clone_untracked() {
            board.act(act);
        }
    }

    fn on_notice(self, notice: Notice) {
        let Some(board) = self.board.get_clone_untracked().filter(|_| notice == Notice::Changed) else { return };
        let (made, total) = board.read(|stage| stage.place_in_line());
        self.place.set((made, total));
        if made == total {
            self.rolling.set(false);
        }
    }

    fn transport(self, first: usize) -> View {
        let (made, total) = (move || self.place.get().0, self.place.get().1);
        let seek = move |moves: usize| {
            self.rolling.set(false);
            self.act(|stage| stage.seek(moves));
        };
        let toggle = move || {
            if made() == total {
                seek(first);
            }
            self.rolling.set(!self.rolling.get());
        };
        let step = move || {
            self.rolling.set(false);
            self.act(|stage| stage.redo());
        };
        let scrub = move |event: Event| {
            let slider = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
            seek(slider.map_or(0, |slider| slider.value_as_number() as usize));
        };
        let slider = input().r#type("range").min("0").max(total.to_string()).attr("aria-label", text::WATCH_POSITION);
        let slider = slider.prop("value", move || wasm_bindgen::JsValue::from(made())).on(events::input, scrub);
        let play = widgets::pressable("button round green", toggle)
            .attr("aria-label", move || if self.rolling.get() { text::PAUSE } else { text::WATCH_PLAY })
            .children(move || widgets::icon(if self.rolling.get() { "ui-pause" } else { "ui-play" }));
        let back = widgets::round("blue mirrored", "ui-step", text::WATCH_BACK, move || seek(made().saturating_sub(1)));
        div()
            .class("toolbar transport")
            .children((
                back.disabled(move || made() == 0),
                play,
                widgets::round("blue", "ui-step", text::WATCH_STEP, step).disabled(move || made() == total),
                div().class("scrubber").children((slider, span().children(move || text::watch_place(made(), total)))),
            ))
            .into()
    }
}
