//! The dialog that shares a level or a result.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, img, input, p};
use tilefair_app::dialog::ShareOffer;
use tilefair_app::text::sharing as text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File, FilePropertyBag, HtmlInputElement, ShareData, Url};

use super::share_card;
use crate::dom::{self, window};
use crate::shell::Shell;
use crate::{sharing, widgets};

pub(super) fn view(shell: Shell, offer: ShareOffer) -> View {
    let about = match offer.game {
        _ if sharing::is_local() => text::about_local(),
        Some(_) => text::about_game(),
        None => text::about_level(),
    };
    let (picture, said, field) = (create_signal(None::<Blob>), create_signal(about), create_node_ref());
    let (words, address) = (offer.words.clone(), sharing::address_of(&offer.fragment));
    let (game, mut waiting) = (offer.level.game(), Some(offer));
    create_effect(move || {
        let Some(offer) = waiting.take_if(|_| shell.art().has_board(game)) else { return };
        spawn_local(async move {
            let blob = share_card::draw(shell, &offer.level, offer.game.as_ref()).await.ok();
            if picture.is_alive() {
                shell.run(|| picture.set(blob));
            }
        });
    });
    let select = move || field.get().unchecked_into::<HtmlInputElement>().select();
    let address_box = input().r#ref(field).class("address").readonly(true).value(address.clone());
    let can_send = sharing::has_sheet();
    let send = can_send.then(|| {
        let address = address.clone();
        widgets::labelled("green big", "ui-share", text::share(), move || {
            send(&words, &address, picture.get_clone(), said)
        })
    });
    let copy = widgets::labelled(if can_send { "blue" } else { "green" }, "ui-paste", text::copy(), move || {
        select();
        copy(&address, said);
    });
    let save = widgets::labelled("blue", "ui-download", text::save_card(), move || {
        picture.with(|blob| blob.iter().for_each(|blob| dom::download(blob, text::card_file())));
    });
    let choices = div().class("choices").children((
        widgets::maybe(send),
        address_box.attr("aria-label", text::link()).on(events::click, move |_| select()),
        div()
            .class("actions wrapping")
            .children((copy.bool_attr("autofocus", true), save.disabled(move || picture.with(Option::is_none)))),
        p().class("standing").role("status").children(move || said.get()),
    ));
    let card = move || picture.get_clone().as_ref().and_then(preview).unwrap_or_else(|| text::making_card().into());
    (div().class("result-card").children(card), choices).into()
}

fn preview(picture: &Blob) -> Option<View> {
    let address = Url::create_object_url_with_blob(picture).ok()?;
    let view = img().src(address.clone()).alt(text::card()).into();
    on_cleanup(move || drop(Url::revoke_object_url(&address)));
    Some(view)
}

fn send(words: &str, address: &str, picture: Option<Blob>, said: Signal<&'static str>) {
    let (navigator, data) = (window().navigator(), ShareData::new());
    if let Some(file) = picture.as_ref().and_then(as_file).filter(|_| dom::has(&navigator, "canShare")) {
        let (files, trial) = (js_sys::Array::of1(&file), ShareData::new());
        trial.set_files(&files);
        if navigator.can_share_with_data(&trial) {
            data.set_files(&files);
        }
    }
    data.set_text(words);
    data.set_url(address);
    let (sending, address) = (sharing::send(&data), address.to_owned());
    spawn_local(async move {
        if !sending.await {
            copy(&address, said);
        }
    });
}

fn as_file(picture: &Blob) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(&js_sys::Array::of1(picture), text::card_file(), &options).ok()
}

fn copy(address: &str, said: Signal<&'static str>) {
    let copying = sharing::copy(address);
    spawn_local(async move {
        let copied = copying.await;
        if said.is_alive() {
            said.set(if copied { text::copied() } else { text::copy_by_hand() });
        }
    });
}
