//! Notices when a board's field changes its size, or the screen its density.

use gloo_events::EventListener;
use js_sys::Number;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, ResizeObserver};

use crate::dom::{self, window};

/// It watches until it is dropped.
pub struct SizeWatcher {
    observer: ResizeObserver,
    _on_field_resize: Closure<dyn Fn()>,
    _on_window_resize: EventListener,
}

impl SizeWatcher {
    pub fn new(field: &HtmlElement, changed: impl Fn() + Clone + 'static) -> Option<SizeWatcher> {
        let on_field_resize = Closure::<dyn Fn()>::new(changed.clone());
        let observer = ResizeObserver::new(on_field_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(field);
        let on_window_resize = dom::listen(&window(), "resize", move |_: &Event| changed());
        Some(SizeWatcher { observer, _on_field_resize: on_field_resize, _on_window_resize: on_window_resize })
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Zooming or moving to another screen changes the pixel ratio, perhaps with no change of size. It tells of the next
/// change only.
pub(super) fn watch_pixel_ratio(changed: impl Fn() + 'static) -> Option<EventListener> {
    let ratio = String::from(Number::from(window().device_pixel_ratio()).to_string_with_radix(10).ok()?);
    let query = window().match_media(&format!("(resolution: {ratio}dppx)")).ok()??;
    Some(dom::listen(&query, "change", move |_: &Event| changed()))
}
