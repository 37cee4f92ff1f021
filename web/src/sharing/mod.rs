//! Sharing a level or a result: through the device's own sheet where there is one, else the clipboard.

mod card;

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, img, input, p};
use tilefair_levels::Level;
use tilefair_runtime::{Link, Outcome, Replay};
use tilefair_scene::card;
use tilefair_text::sharing as text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, FilePropertyBag, HtmlInputElement, ShareData, Url};

use crate::app::app;
use crate::dom::{self, window};
use crate::{dialogs, widgets};

struct Parcel {
    level: Level,
    /// What the game is called on its card, and how it ended.
    result: Option<(String, Outcome)>,
    words: String,
    address: String,
}

/// Offers a link to a level alone.
#[cfg(feature = "studio")]
pub fn share_level(level: &Level) {
    let (words, address) = (text::invitation(card(level.game()).title), address_of(&Link::of_level(level)));
    show(Parcel { level: level.clone(), result: None, words, address });
}

/// Offers a result's card, and a link to its replay.
pub fn share_game(level: &Level, title: String, replay: Replay, outcome: Outcome) {
    let game = card(level.game()).title;
    let boast = match outcome.score {
        Some(score) => text::boast_score(game, widgets::grouped(score)),
        None => text::boast_moves(game, text::moves(outcome.moves)),
    };
    let words = if outcome.assisted { text::boast_assisted(boast) } else { boast };
    let address = address_of(&Link::of_game(level, replay, outcome.assisted));
    show(Parcel { level: level.clone(), result: Some((title, outcome)), words, address });
}

/// A score or, where there is none, a count of moves.
pub fn result_in_words(outcome: Outcome) -> String {
    outcome.score.map_or_else(|| text::moves(outcome.moves), widgets::grouped)
}

/// It leads to the players' page, even from the studio's.
fn address_of(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    let page = if here.split(['?', '#']).next().is_some_and(|path| path.ends_with('/')) { "./" } else { "index.html" };
    Url::new_with_base(page, &here).map_or(String::new(), |site| site.href()) + &link.to_fragment()
}

/// Whether the site's address means something else on any other device.
fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str())
}

fn show(parcel: Parcel) {
    let parcel = Rc::new(parcel);
    dialogs::show("share", text::SHARE, move || {
        let about = match parcel.result {
            _ if is_local() => text::ABOUT_LOCAL,
            Some(_) => text::ABOUT_GAME,
            None => text::ABOUT_LEVEL,
        };
        let (picture, said, field) = (create_signal(None::<Blob>), create_signal(about), create_node_ref());
        let drawn = parcel.clone();
        spawn_local(async move {
            let blob = card::draw(&drawn.level, drawn.result.as_ref()).await.ok();
            if picture.is_alive() {
                app().run(|| picture.set(blob));
            }
        });
        let select = move || field.get().unchecked_into::<HtmlInputElement>().select();
        let address = input().r#ref(field).class("address").readonly(true).value(parcel.address.clone());
        let (sent, copied) = (parcel.clone(), parcel.clone());
        let can_send = dom::has(&window().navigator(), "share");
        let send = can_send.then(|| {
            widgets::labelled("green big", "ui-share", text::SHARE, move || send(&sent, picture.get_clone(), said))
        });
        let copy = widgets::labelled(if can_send { "blue" } else { "green" }, "ui-paste", text::COPY, move || {
            select();
            copy(&copied.address, said);
        });
        let save = widgets::labelled("blue", "ui-download", text::SAVE_CARD, move || {
            picture.with(|blob| blob.iter().for_each(|blob| dom::download(blob, text::CARD_FILE)));
        });
        let choices = div().class("choices").children((
            widgets::maybe(send),
            address.attr("aria-label", text::LINK).on(events::click, move |_| select()),
            div()
                .class("actions wrapping")
                .children((copy.bool_attr("autofocus", true), save.disabled(move || picture.with(Option::is_none)))),
            p().class("standing").role("status").children(move || said.get()),
        ));
        (
            div().class("result-card").children(move || {
                picture.get_clone().as_ref().and_then(preview).unwrap_or_else(|| text::MAKING_CARD.into())
            }),
            choices,
        )
            .into()
    });
}

fn preview(picture: &Blob) -> Option<View> {
    let address = Url::create_object_url_with_blob(picture).ok()?;
    let view = img().src(address.clone()).alt(text::CARD).into();
    on_cleanup(move || drop(Url::revoke_object_url(&address)));
    Some(view)
}

fn send(parcel: &Rc<Parcel>, picture: Option<Blob>, said: Signal<&'static str>) {
    let (navigator, data) = (window().navigator(), ShareData::new());
    if let Some(file) = picture.as_ref().and_then(as_file).filter(|_| dom::has(&navigator, "canShare")) {
        let (files, trial) = (js_sys::Array::of1(&file), ShareData::new());
        trial.set_files(&files);
        if navigator.can_share_with_data(&trial) {
            data.set_files(&files);
        }
    }
    data.set_text(&parcel.words);
    data.set_url(&parcel.address);
    let (sending, parcel) = (JsFuture::from(navigator.share_with_data(&data)), parcel.clone());
    spawn_local(async move {
        // A player who closes the sheet has not asked for anything else.
        if sending.await.is_err_and(|error| error.unchecked_into::<js_sys::Error>().name() != "AbortError") {
            copy(&parcel.address, said);
        }
    });
}

fn as_file(picture: &Blob) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(&js_sys::Array::of1(picture), text::CARD_FILE, &options).ok()
}

/// A page that came over plain HTTP has no clipboard.
fn copy(address: &str, said: Signal<&'static str>) {
    let navigator = window().navigator();
    let writing = dom::has(&navigator, "clipboard").then(|| JsFuture::from(navigator.clipboard().write_text(address)));
    spawn_local(async move {
        let copied = if let Some(writing) = writing { writing.await.is_ok() } else { false };
        if said.is_alive() {
            app().run(|| said.set(if copied { text::COPIED } else { text::COPY_BY_HAND }));
        }
    });
}
