//! The pieces of interface that every screen is made of.

use std::fmt::Display;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{HtmlA, HtmlButton, a, button, div, h1, h2, header, main, section, span};
use tilefair_scene::Still;
use tilefair_sound::Sound;
use tilefair_text::{app as text, campaign, sharing};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::app::app;
use crate::route::Route;
use crate::{dialogs, dom};

/// A symbol of the sprite sheets. Its id must be ours, never a user's.
pub fn icon(id: impl Display) -> View {
    let markup = format!(r##"<svg aria-hidden="true"><use href="#{id}"/></svg>"##);
    span().class("icon").dangerously_set_inner_html(markup).into()
}

/// Something that may not be there.
pub fn maybe(view: Option<impl Into<View>>) -> View {
    view.map_or_else(View::new, Into::into)
}

/// A word or two on a small dark label.
pub fn tag(words: impl Into<String>) -> View {
    span().class("tag").children(words.into()).into()
}

pub fn picture(still: &Still) -> View {
    div().class("still").dangerously_set_inner_html(still.to_svg(&app().art.sheets)).into()
}

/// A button with no face of its own. Its action may safely remove it.
pub fn pressable(class: impl Into<String>, action: impl Fn() + 'static) -> HtmlButton {
    button().r#type("button").class(class.into()).on(events::click, move |_| {
        app().sound(Sound::Button);
        app().run(&action);
    })
}

/// A chunky button. `tone` is its classes: a colour, and perhaps `big`.
pub fn labelled(tone: &str, symbol: &str, label: impl Into<String>, action: impl Fn() + 'static) -> HtmlButton {
    pressable(format!("button {tone}"), action).children((icon(symbol), span().children(label.into())))
}

/// A round button that shows only its icon.
pub fn round(tone: &str, symbol: &str, label: &'static str, action: impl Fn() + 'static) -> HtmlButton {
    named(pressable(format!("button round {tone}"), action), label).children(icon(symbol))
}

pub fn named<E: GlobalAttributes>(element: E, label: impl Into<String>) -> E {
    let label = label.into();
    element.attr("title", label.clone()).attr("aria-label", label)
}

pub fn link(class: impl Into<String>, route: &Route) -> HtmlA {
    a().class(class.into()).href(route.to_string()).draggable("false").on(events::click, |_| app().sound(Sound::Button))
}

/// A link that looks like a round button.
pub fn round_link(symbol: &str, label: &'static str, route: &Route) -> View {
    named(link("button round violet", route), label).children(icon(symbol)).into()
}

pub fn mute_button() -> View {
    let muted = create_selector(|| app().settings.with(|settings| settings.muted));
    let toggle = || app().change_settings(|settings| settings.muted = !settings.muted);
    named(pressable("button round violet", toggle), text::MUTE)
        .attr("aria-pressed", move || muted.get().to_string())
        .children(move || icon(if muted.get() { "ui-mute" } else { "ui-sound" }))
        .into()
}

/// The bar at the top of a screen that is not a game: the way back, a title, and the sound and options buttons.
pub fn top_bar(back: &Route, title: impl Into<String>) -> View {
    top_bar_with(back, title, View::new())
}

/// The same, with one more button beside the way back.
pub fn top_bar_with(back: &Route, title: impl Into<String>, extra: View) -> View {
    let options = round("violet", "ui-options", text::OPTIONS, || dialogs::options::show(None));
    // A screen reader starts a new screen at its title.
    let node = create_node_ref();
    on_mount(move || drop(node.get().unchecked_into::<HtmlElement>().focus()));
    let title = h1().r#ref(node).class("lettered").tabindex("-1").children(title.into());
    header()
        .class("top-bar")
        .children((round_link("ui-back", text::BACK, back), extra, title, mute_button(), options))
        .into()
}

/// A number with its thousands parted.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "−" } else { "" });
    for (place, digit) in digits.char_indices() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push_str(text::THOUSANDS);
        }
        text.push(digit);
    }
    text
}

/// A score or, where there is none, a count of moves, which a merit holds as its negative.
pub fn merit_in_words(merit: i64) -> String {
    if merit < 0 { sharing::moves(merit.unsigned_abs()) } else { grouped(merit) }
}

pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Figures of equal width, which the typeface lacks, so that a counter does not jitter. `text` must be ours.
pub fn figures(text: &str) -> View {
    let figure = |letter: char| if letter.is_ascii_digit() { format!("<i>{letter}</i>") } else { letter.to_string() };
    span().class("figures").dangerously_set_inner_html(text.chars().map(figure).collect::<String>()).into()
}

/// Three stars, of which some are earned.
pub fn stars(earned: u8) -> View {
    let star = |place: u8| {
        let full = (place < earned).then(|| span().class("earned").children(icon("ui-star-full")));
        span().class("award").children((icon("ui-star-empty"), maybe(full))).into()
    };
    let row: Vec<View> = (0..3).map(star).collect();
    div().class("awards").role("img").attr("aria-label", tilefair_text::play::stars_earned(earned)).children(row).into()
}

/// Sets custom properties on a view that is one element.
pub fn styled<E: GlobalProps + Into<View>>(element: E, properties: &[(&str, String)]) -> View {
    let node = create_node_ref();
    let view = element.r#ref(node).into();
    properties.iter().for_each(|(name, value)| dom::set_style(node.get().unchecked_ref(), name, value));
    view
}

/// A bar filled to `part` of `whole`, for the eye only.
pub fn bar(part: u64, whole: u64) -> View {
    styled(span().class("bar"), &[("--filled", format!("{}%", part.min(whole) as u128 * 100 / whole.max(1) as u128))])
}

/// A cream card with a heading.
pub fn panel(heading: impl Into<String>, body: impl Into<View>) -> View {
    section().class("panel").children((h2().children(heading.into()), body.into())).into()
}

/// A screen of panels that scroll under the top bar.
pub fn page(class: &str, top_bar: View, body: impl Into<View>) -> View {
    // It takes the focus so that keys can scroll it.
    let scroller = div().class("scroller").tabindex("0").children(div().class("column").children(body.into()));
    main().class(format!("screen page {class}")).children((top_bar, scroller)).into()
}

/// A count of stars on a small dark label.
pub fn star_count(earned: usize, all: usize) -> View {
    let spoken = span().class("unseen").children(campaign::stars_held(all, earned));
    let seen = span().attr("aria-hidden", "true").children(campaign::star_count(all, earned));
    span().class("tag star-count").children((icon("ui-star-full"), seen, spoken)).into()
}
