//! Draw lists into pixels, at the screen's real density.

mod atlas;
mod lettering;
mod painter;
mod surface;

pub use surface::{Surface, viewport};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::dom;

/// A canvas and its pen.
#[derive(Clone)]
struct Sheet {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

impl Sheet {
    /// `None` when the browser has no memory left for one.
    fn new(width: u32, height: u32) -> Option<Sheet> {
        let canvas: HtmlCanvasElement = dom::create("canvas");
        canvas.set_width(width.max(1));
        canvas.set_height(height.max(1));
        let pen = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Sheet { canvas, pen })
    }

    /// Frees its pixels now. Safari counts them against a small limit until the garbage collector comes.
    fn release(&self) {
        self.canvas.set_width(0);
        self.canvas.set_height(0);
    }
}

/// A picture within a canvas, in its pixels.
#[derive(Clone, Copy)]
struct Cutting {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}
