//! The calls into `painter.js`, which owns every canvas's pen and every picture's pixels.

use js_sys::Promise;
use tilefair_scene::{Point, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlElement};

#[wasm_bindgen(raw_module = "./painter.js")]
extern "C" {
    pub(super) fn ready() -> Promise;
    #[wasm_bindgen(catch, js_name = keepPicture)]
    fn keep_picture(source: &HtmlElement) -> Result<u32, JsValue>;
    #[wasm_bindgen(js_name = dropPicture)]
    fn drop_picture(id: u32);
    pub(super) fn paint(canvas: &HtmlCanvasElement, frame: &[f32], areas: &[f32]);
    #[wasm_bindgen(js_name = dropCanvas)]
    pub(super) fn drop_canvas(canvas: &HtmlCanvasElement);
    #[wasm_bindgen(js_name = whenShown)]
    pub fn when_shown(then: &JsValue);
    #[wasm_bindgen(js_name = takeSkipped)]
    pub fn take_skipped() -> bool;
}

/// Pixels that the painter keeps until this is dropped.
pub(super) struct Bitmap(u32);

impl Bitmap {
    /// A copy of a canvas or an image. `None` when the browser has no memory left for one.
    pub fn of(source: &HtmlElement) -> Option<Bitmap> {
        keep_picture(source).ok().map(Bitmap)
    }

    pub fn part(&self, area: Rect, size: Point) -> AtlasRect {
        AtlasRect { bitmap: self.0, area, size }
    }
}

impl Drop for Bitmap {
    fn drop(&mut self) {
        drop_picture(self.0);
    }
}

/// A sprite or a word: where its pixels are, and its size in cells.
#[derive(Clone, Copy)]
pub(super) struct AtlasRect {
    pub bitmap: u32,
    pub area: Rect,
    pub size: Point,
}
