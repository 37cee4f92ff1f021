//! The browser's pointer and key events as a stage's input.

use gloo_events::EventListener;
use tilefair_scene::{Input, Key, Point, PointerId};
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::{Board, Notice};
use crate::app::app;
use crate::dom::{self, document, window};

impl Board {
    pub(super) fn controls(&self) -> Vec<EventListener> {
        let pointer = |name: &'static str| {
            let handle = self.later(move |board, event: PointerEvent| board.on_pointer(name, &event));
            dom::listen(&self.field, name, move |event: &PointerEvent| handle(event.clone()))
        };
        let key = |name: &'static str, down: bool| {
            let handle = self.later(move |board, event: KeyboardEvent| board.on_key(down, &event));
            dom::listen(&document(), name, move |event: &KeyboardEvent| handle(event.clone()))
        };
        // A key or a button let go in another window is never reported to this one.
        let let_go = self.later(|board, ()| board.act(|stage| stage.input(None, Input::Cancel)));
        let mut listeners = vec![
            key("keydown", true),
            key("keyup", false),
            dom::listen(&window(), "blur", move |_: &Event| let_go(())),
            dom::listen(&self.field, "contextmenu", Event::prevent_default),
            // Chromium takes a quick swipe for a fling, and would swallow the next tap on a button to stop it.
            dom::listen(&self.field, "touchmove", Event::prevent_default),
        ];
        let names = ["pointerdown", "pointermove", "pointerup", "pointercancel", "lostpointercapture", "pointerleave"];
        listeners.extend(names.map(pointer));
        listeners
    }

    fn on_pointer(&self, name: &str, event: &PointerEvent) {
        // Asking where the field is may force a layout.
        let at = || {
            let field = self.field.get_bounding_client_rect();
            let (x, y) = (f64::from(event.client_x()) - field.x(), f64::from(event.client_y()) - field.y());
            self.surface.borrow().to_scene(Point::new(x as f32, y as f32))
        };
        let input = match name {
            "pointerdown" if event.button() == 0 => {
                self.field.set_pointer_capture(event.pointer_id()).ok();
                Input::Press { at: at(), by_touch: event.pointer_type() != "mouse" }
            }
            "pointermove" if self.field.has_pointer_capture(event.pointer_id()) => Input::Drag(at()),
            "pointermove" => Input::Hover(at()),
            "pointerup" => Input::Release(at()),
            "pointercancel" | "lostpointercapture" => Input::Cancel,
            "pointerleave" => Input::Leave,
            _ => return,
        };
        self.send(Some(PointerId(event.pointer_id())), input);
    }

    fn on_key(&self, down: bool, event: &KeyboardEvent) {
        let is_for_another =
            event.ctrl_key() || event.meta_key() || event.alt_key() || dom::is_aimed_at(event, "input, textarea");
        let Some(key) = key_of(&event.key()) else { return };
        if !down {
            return self.send(None, Input::KeyUp(key));
        }
        if is_for_another || app().dialogs.with(|dialogs| !dialogs.is_empty()) {
            return;
        }
        match key {
            Key::Act if dom::is_aimed_at(event, "button, a") => return,
            Key::Character(_) => {}
            _ => {
                event.prevent_default();
                self.focus();
            }
        }
        self.send(None, Input::KeyDown { key, repeated: event.repeat() });
    }

    /// Gives the stage some input, once the board can be seen.
    pub fn send(&self, pointer: Option<PointerId>, input: Input) {
        if self.surface.borrow().has_sprites() {
            self.act(|stage| stage.input(pointer, input));
            if !matches!(input, Input::Hover(_) | Input::Leave | Input::Cancel) {
                (self.tell)(Notice::Input);
            }
        }
    }
}

fn key_of(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        " " | "Enter" => Key::Act,
        _ => Key::Character(name.parse::<char>().ok()?.to_ascii_lowercase()),
    })
}
