//! Small controls that the studio's screens share.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{HtmlButton, HtmlInput, code, input, label, option, select, span};
use tilefair_studio::{DifficultyVerdict, LevelDocument, picture};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use crate::{dom, widgets};

/// The `value` of the input, text area or list that an event is aimed at.
pub fn value_of(event: &Event) -> String {
    let value = event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// A line of text that reports each keystroke.
pub fn text_box(shown: ReadSignal<String>, typed: impl Fn(String) + 'static) -> HtmlInput {
    input()
        .r#type("text")
        .class("box")
        .attr("autocomplete", "off")
        .prop("value", move || JsValue::from(shown.get_clone()))
        .on(events::input, move |event: Event| typed(value_of(&event)))
}

/// A list to pick from, whose first entry is picked at first.
pub fn list(name: &'static str, entries: Vec<String>, picked: impl Fn(usize) + 'static) -> View {
    let entry = |(place, entry): (usize, String)| option().value(place.to_string()).children(entry).into();
    let entries: Vec<View> = entries.into_iter().enumerate().map(entry).collect();
    let pick = move |event: Event| picked(value_of(&event).parse().unwrap_or(0));
    let list = select().class("box").attr("aria-label", name).on(events::change, pick).children(entries);
    label().class("entry").children((span().children(name), list)).into()
}

/// A button that stays down while something holds.
pub fn toggle(class: &str, is_down: ReadSignal<bool>, press: impl Fn() + 'static) -> HtmlButton {
    widgets::pressable(class, press).attr("aria-pressed", move || is_down.get().to_string())
}

/// A message in which keys and values stand between backticks.
pub fn message(words: &str) -> View {
    let part = |(part, place): (&str, usize)| match place % 2 {
        0 => View::from(part.to_owned()),
        _ => code().children(part.to_owned()).into(),
    };
    span().children(words.split('`').zip(0..).map(part).collect::<Vec<_>>()).into()
}

pub fn chip(name: &str, words: impl Into<String>) -> View {
    span().class("verdict").attr("data-verdict", name.to_owned()).children(words.into()).into()
}

pub fn verdict(verdict: DifficultyVerdict) -> View {
    chip(verdict.name(), verdict.label())
}

/// Markup of our own, in an element that holds nothing else.
pub fn drawing(class: &'static str, markup: String) -> View {
    span().class(class).dangerously_set_inner_html(markup).into()
}

pub fn thumbnail(document: &LevelDocument) -> View {
    drawing("thumbnail", picture::thumbnail(document))
}

pub fn focus(selector: &str) -> bool {
    let found = dom::document().query_selector(selector).ok().flatten();
    found.is_some_and(|element| element.unchecked_into::<web_sys::HtmlElement>().focus().is_ok())
}
