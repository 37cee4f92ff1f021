//! The pieces of interface that every screen is made of.

use std::fmt::Display;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{HtmlA, HtmlButton, a, button, div, h1, header, span};
use tilefair_scene::Still;
use tilefair_sound::Sound;
use tilefair_text::app as text;

use crate::app::app;
use crate::dialogs;
use crate::route::Route;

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
    let options = round("violet", "ui-options", text::OPTIONS, || dialogs::options::show(None));
    header()
        .class("top-bar")
        .children((
            named(link("button round violet", back), text::BACK).children(icon("ui-back")),
            h1().class("lettered").tabindex("-1").children(title.into()),
            mute_button(),
            options,
        ))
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
