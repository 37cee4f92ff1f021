//! A theme's words and colours, and what a portal needs.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, input, label, p, span};
use tilefair_core::GameId;
use tilefair_standalone::{COLOURS, SiteId};
use tilefair_studio::{OwnGame, OwnGameMessage, publishing_text as text};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::studio::controls;
use crate::studio::shell::StudioShell;
use crate::{files, widgets};

/// The theme holds a line without its outer spaces, so the box follows the theme only where they differ otherwise.
fn entry(
    studio: StudioShell,
    (name, hint): (String, String),
    of: impl Fn(&OwnGame) -> Option<&String> + 'static,
    set: impl Fn(String) -> OwnGameMessage + 'static,
) -> View {
    let held = studio.select_own_game(move |state| of(&state.own).cloned().unwrap_or_default());
    let shown = create_signal(String::new());
    create_effect(move || {
        if shown.get_clone_untracked().trim() != held.get_clone().trim() {
            shown.set(held.get_clone());
        }
    });
    let field = controls::text_box(*shown, move |typed| {
        shown.set_silent(typed.clone());
        studio.dress(set(typed));
    });
    label().class("entry").children((span().children(name), field.placeholder(hint))).into()
}

pub(super) fn names(studio: StudioShell) -> View {
    let title = (text::game_title().to_owned(), studio.read_pack(|state| state.pack().shown_title().to_owned()));
    let description = (text::description().to_owned(), String::new());
    (
        entry(studio, title, |own| own.theme.title.as_ref(), OwnGameMessage::SetTitle),
        entry(studio, description, |own| own.theme.description.as_ref(), OwnGameMessage::SetDescription),
    )
        .into()
}

pub(super) fn words(studio: StudioShell, games: &[GameId]) -> View {
    let (slots, mut nouns) = (studio.read_own_game(|state| state.slots.clone()), Vec::new());
    for noun in games.iter().filter_map(|&game| slots.of_game(game)).flat_map(|game| &game.nouns) {
        nouns.extend(Some(noun).filter(|noun| !nouns.contains(noun)));
    }
    let row = |noun: &String| {
        let (read, written) = (noun.clone(), noun.clone());
        let set = move |typed| OwnGameMessage::SetWord(written.clone(), typed);
        entry(studio, (noun.clone(), noun.clone()), move |own| own.theme.words.get(&read), set)
    };
    div().class("nouns").children(nouns.into_iter().map(row).collect::<Vec<View>>()).into()
}

pub(super) fn colours(studio: StudioShell) -> View {
    let row = |(place, (name, about)): (usize, (&'static str, &'static str))| -> View {
        let (key, _, ours) = COLOURS[place];
        let own = studio.select_own_game(move |state| state.own.theme.colours.get(key).cloned());
        let pick = move |event: Event| studio.dress(OwnGameMessage::SetColour(key, controls::value_of(&event)));
        let shown = move || JsValue::from(own.get_clone().unwrap_or_else(|| ours.to_owned()));
        let well = input().r#type("color").attr("aria-label", name).prop("value", shown).on(events::change, pick);
        let restore = widgets::pressable("quiet", move || studio.dress(OwnGameMessage::SetColour(key, String::new())));
        let restore =
            widgets::named(restore, text::restore(name)).disabled(create_selector(move || own.with(Option::is_none)));
        let name = span().children((name, span().class("hint").children(about)));
        div().class("entry colour").children((well, name, restore.children(widgets::icon("ui-close")))).into()
    };
    let words = text::colour_names().into_iter().zip(text::colour_uses());
    (0..COLOURS.len()).zip(words).map(row).collect::<Vec<View>>().into()
}

pub(super) fn for_a_portal(studio: StudioShell) -> View {
    let pack = studio.read_pack(|state| state.pack().finish(studio.games()));
    let id = (text::site_id().to_owned(), pack.map(|(_, pack)| SiteId::of_pack(&pack).to_string()).unwrap_or_default());
    let advice = studio.select_own_game(|state| state.own.site_id().err().unwrap_or(text::site_id_help()));
    let picker = files::picker(move |chosen| {
        wasm_bindgen_futures::spawn_local(async move {
            files::read(chosen).await.into_iter().for_each(|file| studio.dress(OwnGameMessage::SetScript(Some(file))));
        });
    });
    let remove = move || studio.dress(OwnGameMessage::SetScript(None));
    let remove = widgets::labelled("violet", "ui-bin", text::remove_script(), remove);
    (
        entry(studio, id, |own| Some(&own.site_id), OwnGameMessage::SetSiteId),
        p().class("hint").children(move || advice.get()),
        div().class("ways").children((
            files::button("blue", text::script(), picker.multiple(false)),
            remove.disabled(studio.select_own_game(|state| state.own.script.is_none())),
        )),
    )
        .into()
}
