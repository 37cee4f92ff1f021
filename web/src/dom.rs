//! Small conveniences over the browser's interfaces.

use gloo_events::{EventListener, EventListenerOptions};
use sycamore::prelude::*;
pub use sycamore::web::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, EventTarget, HtmlElement, HtmlImageElement, Url};

/// A steady clock, in milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

/// That of the page's address, with its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// One of the page's root element, where an export says what kind of site this is.
pub fn page_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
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

/// Sends the page's scripts an event with this `detail`, and says whether one of them set its `isTaken`.
pub fn offer(name: &str, detail: JsValue) -> bool {
    web_sys::Event::new(name).is_ok_and(|event| {
        js_sys::Reflect::set(&event, &"detail".into(), &detail).ok();
        document().dispatch_event(&event).is_ok() && has(&event, "isTaken")
    })
}

/// Keeps something alive until the current view goes.
pub fn keep(value: impl Sized + 'static) {
    on_cleanup(move || drop(value));
}

pub fn create<E: JsCast>(tag: &str) -> E {
    document().create_element(tag).expect("the tag's name is valid").unchecked_into()
}

/// A canvas outside the page has no language, and Chinese and Japanese draw the same character differently.
pub fn canvas_for_words() -> web_sys::HtmlCanvasElement {
    let canvas: web_sys::HtmlCanvasElement = create("canvas");
    set_attribute(&canvas, "lang", tilefair_text::language());
    canvas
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

/// Whether the browser offers this on that object.
pub fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}

/// Lets a promise end either way without a complaint in the console.
pub fn ignore(promise: js_sys::Promise) {
    wasm_bindgen_futures::spawn_local(async { drop(JsFuture::from(promise).await) });
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = scheduler, js_name = postTask)]
    fn post_task(work: &JsValue) -> Result<JsValue, JsValue>;
}

/// Lets the browser draw and take input first, where it has a way to ask for that without a timer's delay.
pub fn in_next_task(work: impl FnOnce() + 'static) {
    let work: js_sys::Function = Closure::once_into_js(work).unchecked_into();
    post_task(&work).or_else(|_| work.call0(&JsValue::NULL)).ok();
}

pub fn blob_of(text: &str, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options).ok()
}

pub async fn decode_svg(svg: &str) -> Result<HtmlImageElement, JsValue> {
    let blob = blob_of(svg, "image/svg+xml").ok_or("no memory for a picture")?;
    let (image, url) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(&blob)?);
    image.set_src(&url);
    let decoded = JsFuture::from(image.decode()).await;
    Url::revoke_object_url(&url)?;
    decoded.map(|_| image)
}

/// Has the browser save a file.
pub fn download(blob: &Blob, name: &str) {
    let Ok(address) = Url::create_object_url_with_blob(blob) else { return };
    let link: HtmlElement = create("a");
    set_attribute(&link, "href", &address);
    set_attribute(&link, "download", name);
    link.click();
    // Safari reads it only once the player has agreed.
    gloo_timers::callback::Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
}
