//! An off-screen or on-screen canvas, and a part of one.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::dom;

/// A canvas and its pen.
#[derive(Clone)]
pub(super) struct Sheet {
    pub canvas: HtmlCanvasElement,
    pub pen: CanvasRenderingContext2d,
}

impl Sheet {
    /// `None` when the browser has no memory left for one.
    pub fn new(width: u32, height: u32) -> Option<Sheet> {
        let canvas: HtmlCanvasElement = dom::create("canvas");
        canvas.set_width(width.max(1));
        canvas.set_height(height.max(1));
        let pen = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Sheet { canvas, pen })
    }

    /// Frees its pixels now. Safari counts them against a small limit until the garbage collector comes.
    pub fn release(&self) {
        self.canvas.set_width(0);
        self.canvas.set_height(0);
    }
}

/// A picture within a canvas, in its pixels.
#[derive(Clone, Copy)]
pub(super) struct AtlasRect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}
