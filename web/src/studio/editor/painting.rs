//! Painting by mouse, touch and keyboard.

use std::rc::Rc;

use tilefair_core::Cell;
use tilefair_sound::Sound;
use tilefair_studio::picture::{self, Spot};
use tilefair_studio::{Brush, Editor, Kit, Sketch};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};

use super::{Bench, Tab};
use crate::app::app;
use crate::dom;

const RIGHT_BUTTON: i16 = 2;

/// A stroke belongs to the pointer that began it.
#[derive(Clone, Copy)]
struct Stroke {
    pointer: i32,
    last: Spot,
    erases: bool,
}

impl Bench {
    pub(super) fn take_input(self, board: &HtmlElement) {
        let stroke = Rc::new(std::cell::Cell::new(None::<Stroke>));
        let on_pointer = |name, handle: fn(Bench, &PointerEvent, &Sketch, Spot, Option<Stroke>) -> Option<Stroke>| {
            let (stroke, element) = (stroke.clone(), board.clone());
            dom::keep(dom::listen(board, name, move |event: &PointerEvent| {
                let is_other = stroke.get().is_some_and(|stroke| stroke.pointer != event.pointer_id());
                if let Some(sketch) = self.sketch.get_clone_untracked().filter(|_| !is_other) {
                    let spot = spot_of(event, &element, &sketch);
                    stroke.set(app().run(|| handle(self, event, &sketch, spot, stroke.get())));
                }
            }));
        };
        on_pointer("pointerdown", Bench::press);
        on_pointer("pointermove", Bench::drag);
        for name in ["pointerup", "pointercancel", "pointerleave"] {
            on_pointer(name, Bench::lift);
        }
        dom::keep(dom::listen(board, "contextmenu", Event::prevent_default));
        dom::keep(dom::listen(board, "keydown", move |event: &KeyboardEvent| app().run(|| self.on_key(event))));
        dom::keep(dom::listen(board, "focus", move |event: &Event| {
            if dom::is_aimed_at(event, ":focus-visible") {
                app().run(|| self.step(0, 0));
            }
        }));
        dom::keep(dom::listen(board, "blur", move |_: &Event| {
            if self.cursor.is_alive() {
                app().run(|| self.cursor.set(None));
            }
        }));
    }

    fn press(self, event: &PointerEvent, sketch: &Sketch, spot: Spot, _: Option<Stroke>) -> Option<Stroke> {
        let cell = picture::cell_at(sketch, spot)?;
        // Where the palette is out of sight, a touch brings it back rather than painting with an unseen brush.
        if self.tab.get() != Tab::Draw && !dom::matches_media(super::WIDE) {
            self.tab.set(Tab::Draw);
            return None;
        }
        event.current_target()?.unchecked_into::<HtmlElement>().set_pointer_capture(event.pointer_id()).ok();
        let erases = event.button() == RIGHT_BUTTON;
        self.is_stroking.set(true);
        self.paint(sketch, &[cell], erases);
        Some(Stroke { pointer: event.pointer_id(), last: spot, erases })
    }

    fn drag(self, event: &PointerEvent, sketch: &Sketch, spot: Spot, stroke: Option<Stroke>) -> Option<Stroke> {
        let cell = picture::cell_at(sketch, spot);
        if event.pointer_type() != "touch" && self.cursor.get() != cell {
            self.cursor.set(cell);
        }
        let stroke = stroke?;
        if !self.fills.get() && cell != picture::cell_at(sketch, stroke.last) {
            self.paint(sketch, &picture::cells_along(sketch, stroke.last, spot), stroke.erases);
        }
        Some(Stroke { last: spot, ..stroke })
    }

    fn lift(self, event: &PointerEvent, _: &Sketch, _: Spot, stroke: Option<Stroke>) -> Option<Stroke> {
        if event.type_() == "pointerleave" {
            self.cursor.set(None);
        }
        if stroke.is_some() {
            self.edit(Editor::end_step);
            self.is_stroking.set(false);
        }
        None
    }

    pub(super) fn held_brush(self) -> Option<&'static Brush> {
        let (group, place) = self.brush.get();
        Kit::of(self.game.get()).palette.get(group)?.brushes.get(place)
    }

    fn paint(self, sketch: &Sketch, touched: &[Cell], erases: bool) {
        let Some(&Brush { layer, symbol, .. }) = self.held_brush() else { return };
        let symbol = if erases { sketch.kit().blank(layer) } else { symbol };
        let mut cells: Vec<Cell> = match touched {
            &[cell] if self.fills.get() => sketch.region(layer, cell),
            _ => touched.to_vec(),
        };
        if self.mirrors.get() {
            cells.extend(cells.clone().into_iter().map(|cell| sketch.mirrored(cell)));
        }
        self.edit(|editor| editor.paint(layer, symbol, &cells));
        if self.sketch.with(|new| new.as_ref() != Some(sketch)) {
            app().sound(Sound::Button);
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let key = event.key();
        let arrows = [("ArrowLeft", -1, 0), ("ArrowRight", 1, 0), ("ArrowUp", 0, -1), ("ArrowDown", 0, 1)];
        match (arrows.into_iter().find(|(name, ..)| *name == key), key.as_str()) {
            (Some((_, right, down)), _) => {
                self.step(right, down);
                if event.shift_key() {
                    self.paint_at_cursor(false);
                }
            }
            (_, " " | "Enter") => self.paint_at_cursor(false),
            (_, "Delete" | "Backspace") => self.paint_at_cursor(true),
            _ if key.parse().is_ok_and(|symbol| self.pick_by_symbol(symbol)) => {}
            _ => return,
        }
        event.prevent_default();
    }

    fn step(self, right: i8, down: i8) {
        let Some(sketch) = self.sketch.get_clone() else { return };
        let from = self.cursor.get().unwrap_or(Cell::new(0, 0));
        let row = from.row.saturating_add_signed(down).min(sketch.size().height - 1);
        let cell = Cell::new(from.col.saturating_add_signed(right).min(sketch.row_length(row).saturating_sub(1)), row);
        self.cursor.set(Some(cell));
        app().spoken.set(sketch.describe(cell));
    }

    fn paint_at_cursor(self, erases: bool) {
        self.step(0, 0);
        if let Some((sketch, cell)) = self.sketch.get_clone().zip(self.cursor.get()) {
            self.paint(&sketch, &[cell], erases);
            self.edit(Editor::end_step);
            self.step(0, 0);
        }
    }

    /// A character that several layers know picks the brush of the one in hand.
    fn pick_by_symbol(self, symbol: char) -> bool {
        let (palette, held) = (Kit::of(self.game.get()).palette, self.brush.get().0);
        let find = |group: usize| {
            let brushes = palette.get(group)?.brushes;
            Some((group, brushes.iter().position(|brush| brush.symbol.eq_ignore_ascii_case(&symbol))?))
        };
        let Some(found) = [held].into_iter().chain(0..palette.len()).find_map(find) else { return false };
        self.brush.set(found);
        app().spoken.set(self.held_brush().map_or("", |brush| brush.name).to_owned());
        true
    }
}

/// The picture is centred in its element, as large as it fits.
fn spot_of(event: &PointerEvent, element: &HtmlElement, sketch: &Sketch) -> Spot {
    let (area, ((left, top), (width, height))) = (element.get_bounding_client_rect(), picture::bounds(sketch));
    let scale = (area.width() / f64::from(width)).min(area.height() / f64::from(height)).max(0.01);
    let across = (f64::from(event.client_x()) - area.x() - area.width() / 2.0) / scale;
    let down = (f64::from(event.client_y()) - area.y() - area.height() / 2.0) / scale;
    (left + width / 2 + across as i32, top + height / 2 + down as i32)
}
