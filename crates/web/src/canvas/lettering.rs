//! Outlined words, each drawn once and then moved about as a sprite.

use std::rc::Rc;

use tilefair_scene::{Ink, Rgba};
use web_sys::HtmlCanvasElement;

use super::{Cutting, Sheet};

/// More than are ever on screen together.
const KEPT: usize = 40;
const OUTLINE: &str = "#24104e";

#[derive(Default)]
pub(super) struct Lettering {
    /// The one used longest ago is first.
    words: Vec<Word>,
}

struct Word {
    key: (Rc<str>, u32, Ink),
    sheet: Sheet,
    cutting: Cutting,
}

impl Lettering {
    /// The picture of some text whose letters are `height` pixels tall.
    pub(super) fn get(&mut self, text: &Rc<str>, height: f32, ink: Ink) -> Option<(&HtmlCanvasElement, Cutting)> {
        let key = (text.clone(), height.round() as u32, ink);
        let word = match self.words.iter().position(|word| word.key == key) {
            Some(place) => self.words.remove(place),
            None => Word::draw(key)?,
        };
        if self.words.len() >= KEPT {
            self.words.remove(0);
        }
        self.words.push(word);
        self.words.last().map(|word| (&word.sheet.canvas, word.cutting))
    }
}

impl Word {
    fn draw(key: (Rc<str>, u32, Ink)) -> Option<Word> {
        let (text, size) = (&*key.0, f64::from(key.1));
        let font = format!("700 {}px Fredoka, ui-rounded, 'Arial Rounded MT Bold', system-ui, sans-serif", key.1);
        let sheet = Sheet::new(1, 1)?;
        let pen = &sheet.pen;
        pen.set_font(&font);
        let (width, height) = ((pen.measure_text(text).ok()?.width() + 0.4 * size).ceil(), (1.5 * size).ceil());
        sheet.canvas.set_width(width as u32);
        sheet.canvas.set_height(height as u32);

        let (x, baseline) = (0.2 * size, 1.05 * size);
        pen.set_font(&font);
        pen.set_line_join("round");
        pen.set_line_width(0.24 * size);
        pen.set_stroke_style_str(OUTLINE);
        pen.stroke_text(text, x, baseline + 0.07 * size).ok()?;
        pen.stroke_text(text, x, baseline).ok()?;
        let (top, bottom) = match key.2 {
            Ink::White => (Rgba::WHITE, Rgba(0xdcd4_ffff)),
            Ink::Gold => (Rgba(0xfff6_b0ff), Rgba(0xffaa_1cff)),
            Ink::Of(colour) => (Rgba::WHITE, Rgba::of(colour)),
        };
        let fill = pen.create_linear_gradient(0.0, 0.45 * size, 0.0, baseline + 0.05 * size);
        fill.add_color_stop(0.0, &top.to_string()).ok()?;
        fill.add_color_stop(1.0, &bottom.to_string()).ok()?;
        pen.set_fill_style_canvas_gradient(&fill);
        pen.fill_text(text, x, baseline).ok()?;
        Some(Word { key, sheet, cutting: Cutting { x: 0.0, y: 0.0, width, height } })
    }
}

impl Drop for Word {
    fn drop(&mut self) {
        self.sheet.release();
    }
}
