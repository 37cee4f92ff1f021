//! The board's mouse, touch and keyboard events, as messages.

use std::cell::Cell;
use std::rc::Rc;

use tilefair_studio::picture::{self, PicturePoint};
use tilefair_studio::{EditorMessage, EditorState, PaintMessage};
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};

use crate::studio::shell::StudioShell;
use crate::{board, dom};

const RIGHT_BUTTON: i16 = 2;

pub fn listen(studio: StudioShell, board: &HtmlElement) {
    // A stroke belongs to the pointer that began it.
    let owner = Rc::new(Cell::new(0));
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
        let (owner, element) = (owner.clone(), board.clone());
        dom::keep(dom::listen(board, name, move |event: &PointerEvent| {
            if !studio.read_editor(EditorState::is_stroking) {
                owner.set(event.pointer_id());
            }
            if owner.get() == event.pointer_id() {
                on_pointer(studio, name, event, &element);
            }
        }));
    }
    dom::keep(dom::listen(board, "contextmenu", Event::prevent_default));
    dom::keep(dom::listen(board, "keydown", move |event: &KeyboardEvent| on_key(studio, event)));
    dom::keep(dom::listen(board, "focus", move |event: &Event| {
        if dom::is_aimed_at(event, ":focus-visible") {
            paint(studio, PaintMessage::MoveCursor { right: 0, down: 0 });
        }
    }));
    dom::keep(dom::listen(board, "blur", move |_: &Event| paint(studio, PaintMessage::HideCursor)));
}

fn paint(studio: StudioShell, message: PaintMessage) {
    studio.edit(EditorMessage::Paint(message));
}

fn on_pointer(studio: StudioShell, name: &str, event: &PointerEvent, element: &HtmlElement) {
    let bounds = studio.read_editor(|editor| editor.grids.as_ref().map(picture::bounds));
    match (name, bounds.map(|bounds| point_of(event, element, bounds))) {
        ("pointerdown", Some(point)) => {
            paint(studio, PaintMessage::Press { point, erases: event.button() == RIGHT_BUTTON });
            if studio.read_editor(EditorState::is_stroking) {
                element.set_pointer_capture(event.pointer_id()).ok();
            }
        }
        ("pointermove", Some(point)) => {
            paint(studio, PaintMessage::PointerMoved { point, hovers: event.pointer_type() != "touch" })
        }
        ("pointerleave", _) => {
            [PaintMessage::HideCursor, PaintMessage::Release].into_iter().for_each(|each| paint(studio, each))
        }
        _ => paint(studio, PaintMessage::Release),
    }
}

fn on_key(studio: StudioShell, event: &KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let step = |right, down| {
        paint(studio, PaintMessage::MoveCursor { right, down });
        if event.shift_key() {
            paint(studio, PaintMessage::PaintAtCursor { erases: false });
        }
    };
    match board::shortcut(event).as_str() {
        "arrowleft" => step(-1, 0),
        "arrowright" => step(1, 0),
        "arrowup" => step(0, -1),
        "arrowdown" => step(0, 1),
        " " | "enter" => paint(studio, PaintMessage::PaintAtCursor { erases: false }),
        "delete" | "backspace" => paint(studio, PaintMessage::PaintAtCursor { erases: true }),
        key => match key.parse().ok().filter(|&symbol| studio.read_editor(|editor| editor.brush_for(symbol).is_some()))
        {
            Some(symbol) => paint(studio, PaintMessage::PickSymbol(symbol)),
            None => return,
        },
    }
    event.prevent_default();
}

/// The picture is centred in its element, as large as it fits.
fn point_of(event: &PointerEvent, element: &HtmlElement, bounds: (PicturePoint, PicturePoint)) -> PicturePoint {
    let (area, ((left, top), (width, height))) = (element.get_bounding_client_rect(), bounds);
    let scale = (area.width() / f64::from(width)).min(area.height() / f64::from(height)).max(0.01);
    let across = (f64::from(event.client_x()) - area.x() - area.width() / 2.0) / scale;
    let down = (f64::from(event.client_y()) - area.y() - area.height() / 2.0) / scale;
    (left + width / 2 + across as i32, top + height / 2 + down as i32)
}
