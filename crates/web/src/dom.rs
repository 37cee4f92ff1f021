//! Small conveniences over the browser's interfaces.

use gloo_events::{EventListener, EventListenerOptions};
use sycamore::prelude::*;
pub use sycamore::web::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlElement};

/// A steady clock, in milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Listens until the result is dropped. The handler may prevent the default.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut handler: impl FnMut(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| handler(event.unchecked_ref()))
}

/// Listens on the way down to the event's target, before its own handlers.
pub fn intercept<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut handler: impl FnMut(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    EventListener::new_with_options(target, name, options, move |event| handler(event.unchecked_ref()))
}

/// Keeps something alive until the current view goes.
pub fn keep(value: impl Sized + 'static) {
    on_cleanup(move || drop(value));
}

pub fn create<E: JsCast>(tag: &str) -> E {
    document().create_element(tag).expect("the tag's name is valid").unchecked_into()
}

/// Sets a style through the object model, which a strict content security policy allows where an attribute is not.
pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    element.style().set_property(property, value).ok();
}

pub fn set_attribute(element: &web_sys::Element, name: &str, value: &str) {
    element.set_attribute(name, value).ok();
}

/// A length for CSS, without the code that prints floats.
pub fn pixels(length: f64) -> String {
    format!("{}e-3px", (length * 1000.0).round() as i64)
}

/// Whether an event is aimed at something that takes typing.
pub fn is_typing(event: &web_sys::Event) -> bool {
    is_aimed_at(event, "textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=file])")
}

pub fn is_aimed_at(event: &web_sys::Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    element.is_some_and(|element| element.matches(selector).unwrap_or(false))
}
