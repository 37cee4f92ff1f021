//! Outlined words, each drawn once and then moved about as a sprite.

use std::rc::Rc;

use tilefair_scene::{Ink, Point, Rect, Rgba};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::painter::{AtlasRect, Bitmap, drop_canvas};
use crate::dom;

/// More than are ever on screen together.
const KEPT: usize = 40;
const OUTLINE: &str = "#24104e";
/// Every word is set at one size and scaled, because the browser takes milliseconds to make a font for a new size.
const SIZE: f64 = 100.0;
const FONT: &str = "700 100px Fredoka, ui-rounded, 'Arial Rounded MT Bold', system-ui, sans-serif";

pub(super) struct Lettering {
    /// The one used longest ago is first.
    words: Vec<Word>,
    /// Every word is measured and drawn here, and then copied.
    scratch: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

struct Word {
    key: (Rc<str>, u32, Ink),
    bitmap: Bitmap,
    pixels: Point,
}

impl Lettering {
    /// `None` if the browser can give no canvas.
    pub(super) fn new() -> Option<Lettering> {
        let scratch: HtmlCanvasElement = dom::canvas_for_words();
        let pen = scratch.get_context("2d").ok()??.unchecked_into();
        Some(Lettering { words: Vec::new(), scratch, pen })
    }

    /// Has the browser prepare the font now, rather than in the middle of an effect.
    pub(super) fn warm_up(&mut self) {
        // Their size may be out of date, or their pixels lost with the graphics context.
        self.words.clear();
        self.get(&"+0123456789,×!".into(), 1.0, 8.0, Ink::Gold);
    }

    /// The picture of some text whose letters are `height` cells tall, at `unit` pixels a cell.
    pub(super) fn get(&mut self, text: &Rc<str>, height: f32, unit: f32, ink: Ink) -> Option<AtlasRect> {
        let key = (text.clone(), (height * unit).round() as u32, ink);
        let word = match self.words.iter().position(|word| word.key == key) {
            Some(place) => self.words.remove(place),
            None => self.draw(key)?,
        };
        if self.words.len() >= KEPT {
            self.words.remove(0);
        }
        let Word { bitmap, pixels, .. } = self.words.push_mut(word);
        Some(bitmap.part(Rect::new(Point::ZERO, *pixels), *pixels * (1.0 / unit)))
    }

    fn draw(&self, key: (Rc<str>, u32, Ink)) -> Option<Word> {
        let (text, size, scale) = (&*key.0, SIZE, f64::from(key.1) / SIZE);
        let (pen, x, baseline) = (&self.pen, 0.2 * size, 1.05 * size);
        pen.set_font(FONT);
        let length = pen.measure_text(text).ok()?.width();
        let (width, height) = (((length + 0.4 * size) * scale).ceil(), (1.5 * size * scale).ceil());
        // This also clears the canvas and resets its pen.
        self.scratch.set_width(width as u32);
        self.scratch.set_height(height as u32);
        pen.scale(scale, scale).ok()?;
        pen.set_font(FONT);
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
        Some(Word { key, bitmap: Bitmap::of(&self.scratch)?, pixels: Point::new(width as f32, height as f32) })
    }
}

impl Drop for Lettering {
    fn drop(&mut self) {
        drop_canvas(&self.scratch);
    }
}
