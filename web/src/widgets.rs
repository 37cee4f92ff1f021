//! The pieces of interface that every screen is made of.

use std::fmt::Display;

use sycamore::prelude::*;
use sycamore::reactive::use_global_scope;
use sycamore::web::events;
use sycamore::web::tags::{HtmlA, HtmlButton, a, button, div, h1, h2, header, main, p, section, span};
use tilefair_app::text::{app as text, campaign, play};
use tilefair_app::{Message, Route, SettingChange};
use tilefair_levels::Level;
use tilefair_scene::StaticPicture;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use crate::dom;
use crate::shell::Shell;

/// A symbol of the sprite sheets. Its id must be ours, never a user's.
pub fn icon(id: impl Display) -> View {
    let markup = format!(r##"<svg aria-hidden="true"><use href="#{id}"/></svg>"##);
    span().class("icon").dangerously_set_inner_html(markup).into()
}

/// A small copy of an attraction's picture, given its path in the site.
pub fn thumbnail(path: String) -> View {
    span().class("thumbnail").children(sycamore::web::tags::img().src(path).alt("").draggable("false")).into()
}

/// Something that may not be there.
pub fn maybe(view: Option<impl Into<View>>) -> View {
    view.map_or_else(View::new, Into::into)
}

/// A word or two on a small dark label.
pub fn tag(words: impl Into<String>) -> View {
    span().class("tag").children(words.into()).into()
}

/// The styles keep it in view where the rest of a title is hidden.
pub fn assisted_tag() -> View {
    span().class("tag assisted").children(tilefair_app::text::play::assisted()).into()
}

/// Its sprites appear when their sheets arrive.
pub fn picture(shell: Shell, picture: &StaticPicture) -> View {
    let (art, picture, node) = (shell.art(), picture.clone(), create_node_ref());
    let view = div().r#ref(node).class("still").into();
    create_effect(move || {
        picture.sprites().for_each(|sprite| _ = art.has_symbol(&sprite.to_string()));
        node.get().unchecked_into::<HtmlElement>().set_inner_html(&picture.to_svg(&art.sizes()));
    });
    on_cleanup(move || art.sweep());
    view
}

/// A level's opening position, laid out for an area of this width over height.
pub fn level_picture(shell: Shell, level: &Level, aspect: f32) -> View {
    let view = shell.games().get(level.game()).view();
    picture(shell, &view.picture(level, &shell.display_options(), aspect).unwrap_or_default())
}

/// A button with no face of its own. Its action may safely remove it.
pub fn pressable(class: impl Into<String>, action: impl Fn() + 'static) -> HtmlButton {
    let page = use_global_scope();
    button().r#type("button").class(class.into()).on(events::click, move |_| page.run_in(|| untrack(&action)))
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
    a().class(class.into()).href(route.to_string()).draggable("false")
}

/// A link to a game, which starts again if it has ended. A click with a modifier is left to the browser, which opens another tab.
pub fn play_link(shell: Shell, class: impl Into<String>, route: Route) -> HtmlA {
    link(class, &route).on(events::click, move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            shell.send(Message::PlayAt(route.clone()));
        }
    })
}

/// A link that looks like a round button.
pub fn round_link(symbol: &str, label: &'static str, route: &Route) -> View {
    named(link("button round violet", route), label).children(icon(symbol)).into()
}

/// A link that looks like a small button with a word.
pub fn small_link(symbol: &str, label: &'static str, route: &Route) -> View {
    link("button violet small", route).children((icon(symbol), span().children(label))).into()
}

pub fn mute_button(shell: Shell) -> View {
    let muted = shell.select(|state| state.context.settings.muted);
    let toggle = shell.sends(SettingChange::ToggleMute);
    named(pressable("button round violet", toggle), text::mute())
        .attr("aria-pressed", move || muted.get().to_string())
        .children(move || icon(if muted.get() { "ui-mute" } else { "ui-sound" }))
        .into()
}

/// The bar at the top of a screen that is not a game: the way back, a title, and the sound and options buttons.
pub fn top_bar(shell: Shell, back: &Route, title: impl Into<String>) -> View {
    top_bar_with(shell, back, title, View::new())
}

/// The same, with one more button beside the way back.
pub fn top_bar_with(shell: Shell, back: &Route, title: impl Into<String>, extra: View) -> View {
    let options = round("violet", "ui-options", text::options(), shell.sends(Message::ShowOptions));
    // A screen reader starts a new screen at its title.
    let node = create_node_ref();
    on_mount(move || drop(node.get().unchecked_into::<HtmlElement>().focus()));
    let title = h1().r#ref(node).class("lettered").tabindex("-1").children(title.into());
    // A maker's own game has nothing behind its map.
    let leads_nowhere = *back == Route::Home && shell.read(|state| state.context.is_standalone);
    header()
        .class("top-bar")
        .children((
            (!leads_nowhere).then(|| round_link("ui-back", text::back(), back)),
            extra,
            title,
            mute_button(shell),
            options,
        ))
        .into()
}

/// How many days running a daily has been done.
pub fn streak(days: usize) -> View {
    let words = if days > 0 { campaign::streak(days) } else { campaign::no_streak().to_owned() };
    p().class(if days > 0 { "streak live" } else { "streak" })
        .children((icon("ui-flame"), span().children(words)))
        .into()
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
    div().class("awards").role("img").attr("aria-label", play::stars_earned(earned)).children(row).into()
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
    let [earned, all] = [earned, all].map(|count| tilefair_text::number(count as i64));
    let spoken = span().class("unseen").children(campaign::stars_held(&all, &earned));
    let seen = span().attr("aria-hidden", "true").children(campaign::star_count(all, earned));
    span().class("tag star-count").children((icon("ui-star-full"), seen, spoken)).into()
}
