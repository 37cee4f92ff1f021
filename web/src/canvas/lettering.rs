//! Outlined words, each drawn once and then moved about as a sprite.

use std::rc::Rc;

use tilefair_scene::{Ink, Rgba};
use web_sys::HtmlCanvasElement;

use super::sheet::{AtlasRect, Sheet};

/// More than are ever on screen together.
const KEPT: usize = 40;
const OUTLINE: &str = "#24104e";
/// Every word is set at one size and scaled, because the browser takes milliseconds to make a font for a new size.
const SIZE: f64 = 100.0;
const FONT: &str = "700 100px Fredoka, ui-rounded, 'Arial Rounded MT Bold', system-ui, sans-serif";

#[derive(Default)]
pub(super) struct Lettering {
    /// The one used longest ago is first.
    words: Vec<Word>,
    /// Measures words before they have a canvas of their own.
    ruler: Option<Sheet>,
}

struct Word {
    key: (Rc<str>, u32, Ink),
    sheet: Sheet,
    area: AtlasRect,
}

impl Lettering {
    fn ruler(&mut self) -> Option<&Sheet> {
        if self.ruler.is_none() {
            self.ruler = Sheet::new(1, 1).inspect(|ruler| ruler.pen.set_font(FONT));
        }
        self.ruler.as_ref()
    }

    /// Has the browser prepare the font now, rather than in the middle of an effect.
    pub(super) fn warm_up(&mut self) {
        // Their size may be out of date, or their canvases lost with the graphics context.
        self.words.clear();
        self.get(&"+0123456789,×!".into(), 8.0, Ink::Gold);
    }

    /// The picture of some text whose letters are `height` pixels tall.
    pub(super) fn get(&mut self, text: &Rc<str>, height: f32, ink: Ink) -> Option<(&HtmlCanvasElement, AtlasRect)> {
        let key = (text.clone(), height.round() as u32, ink);
        let word = match self.words.iter().position(|word| word.key == key) {
            Some(place) => self.words.remove(place),
            None => Word::draw(key, self.ruler()?)?,
        };
        if self.words.len() >= KEPT {
            self.words.remove(0);
        }
        self.words.push(word);
        self.words.last().map(|word| (&word.sheet.canvas, word.area))
    }
}

impl Word {
    fn draw(key: (Rc<str>, u32, Ink), ruler: &Sheet) -> Option<Word> {
        let (text, size, scale) = (&*key.0, SIZE, f64::from(key.1) / SIZE);
        let length = ruler.pen.measure_text(text).ok()?.width();
        let (width, height) = (((length + 0.4 * size) * scale).ceil(), (1.5 * size * scale).ceil());
        let sheet = Sheet::new(width as u32, height as u32)?;

        let (pen, x, baseline) = (&sheet.pen, 0.2 * size, 1.05 * size);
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
        Some(Word { key, sheet, area: AtlasRect { x: 0.0, y: 0.0, width, height } })
    }
}

impl Drop for Word {
    fn drop(&mut self) {
        self.sheet.release();
    }
}
