//! The browser's pointer and key events as a board's input.

use gloo_events::EventListener;
use tilefair_app::BoardMessage;
use tilefair_scene::{Input, Key, Point, PointerId};
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};

use crate::dom::{self, document, window};
use crate::shell::Shell;

/// `to_scene` gives the place in the scene of a point in the field.
pub(super) fn listen(
    shell: Shell,
    field: &HtmlElement,
    to_scene: impl Fn(Point) -> Point + Clone + 'static,
) -> Vec<EventListener> {
    let pointer = |name: &'static str| {
        let (element, to_scene) = (field.clone(), to_scene.clone());
        dom::listen(field, name, move |event: &PointerEvent| {
            if let Some(input) = pointer_input(&element, name, event, &to_scene) {
                shell.send(BoardMessage::Input(Some(PointerId(event.pointer_id())), input));
            }
        })
    };
    let send =
        move |input: Option<Input>| input.into_iter().for_each(|input| shell.send(BoardMessage::Input(None, input)));
    let element = field.clone();
    let mut listeners = vec![
        dom::listen(&document(), "keydown", move |event: &KeyboardEvent| send(key_input(shell, &element, event))),
        dom::listen(&document(), "keyup", move |event: &KeyboardEvent| send(key_of(event).map(Input::KeyUp))),
        // A key or a button let go in another window is never reported to this one.
        dom::listen(&window(), "blur", move |_: &Event| send(Some(Input::Cancel))),
        // A button beside the board that is clicked leaves the keys with the board.
        dom::listen(&document(), "mousedown", |event: &Event| {
            if dom::is_aimed_at(event, ".table button, .table button *") {
                event.prevent_default();
            }
        }),
        dom::listen(field, "contextmenu", Event::prevent_default),
        // Chromium takes a quick swipe for a fling, and would swallow the next tap on a button to stop it.
        dom::listen(field, "touchmove", Event::prevent_default),
    ];
    let names = ["pointerdown", "pointermove", "pointerup", "pointercancel", "lostpointercapture", "pointerleave"];
    listeners.extend(names.map(pointer));
    listeners
}

fn pointer_input(
    field: &HtmlElement,
    name: &str,
    event: &PointerEvent,
    to_scene: &dyn Fn(Point) -> Point,
) -> Option<Input> {
    // Asking where the field is may force a layout.
    let at = || {
        let field = field.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()) - field.x(), f64::from(event.client_y()) - field.y());
        to_scene(Point::new(x as f32, y as f32))
    };
    Some(match name {
        "pointerdown" if event.button() == 0 => {
            field.set_pointer_capture(event.pointer_id()).ok();
            Input::Press { at: at(), by_touch: event.pointer_type() != "mouse" }
        }
        "pointermove" if field.has_pointer_capture(event.pointer_id()) => Input::Drag(at()),
        "pointermove" => Input::Hover(at()),
        "pointerup" => Input::Release(at()),
        "pointercancel" | "lostpointercapture" => Input::Cancel,
        "pointerleave" => Input::Leave,
        _ => return None,
    })
}

fn key_input(shell: Shell, field: &HtmlElement, event: &KeyboardEvent) -> Option<Input> {
    let is_for_another =
        event.ctrl_key() || event.meta_key() || event.alt_key() || dom::is_aimed_at(event, "input, textarea");
    if is_for_another || shell.read(|state| state.context.dialogs.top().is_some()) {
        return None;
    }
    let key = key_of(event)?;
    match key {
        Key::Act if dom::is_aimed_at(event, "button, a") => return None,
        Key::Character(_) => {}
        _ => {
            event.prevent_default();
            field.focus().ok();
        }
    }
    Some(Input::KeyDown { key, repeated: event.repeat() })
}

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    Some(match shortcut(event).as_str() {
        "arrowleft" => Key::Left,
        "arrowright" => Key::Right,
        "arrowup" => Key::Up,
        "arrowdown" => Key::Down,
        " " | "enter" => Key::Act,
        name => Key::Character(name.parse().ok()?),
    })
}

/// A key's name in lower case. On a layout of another script, a letter is named by its place on a QWERTY keyboard.
pub fn shortcut(event: &KeyboardEvent) -> String {
    let (name, code) = (event.key(), event.code());
    code.strip_prefix("Key").filter(|_| !name.is_ascii()).unwrap_or(&name).to_ascii_lowercase()
}
