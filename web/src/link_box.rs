//! A link to pass on, with buttons to send it and to copy it.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, input};
use tilefair_app::text::sharing as text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, ShareData};

use crate::{sharing, widgets};

/// `words`, unless the link will not work on any other device.
pub fn caveat_or(words: &'static str) -> &'static str {
    if sharing::is_local() { text::about_local() } else { words }
}

/// `words` go with the link when it is sent, and `said` is told what became of it.
pub fn view(address: String, words: String, said: Signal<&'static str>) -> View {
    let field = create_node_ref();
    let select = move || field.get().unchecked_into::<HtmlInputElement>().select();
    let address_box = input().r#ref(field).class("address").readonly(true).value(address.clone());
    let send = sharing::has_sheet().then(|| {
        let address = address.clone();
        widgets::labelled("green", "ui-share", text::send_link(), move || send(&words, &address, said))
    });
    let copy = widgets::labelled(if send.is_some() { "blue" } else { "green" }, "ui-paste", text::copy(), move || {
        select();
        copy(&address, said);
    });
    (
        address_box.attr("aria-label", text::link()).on(events::click, move |_| select()),
        div().class("actions wrapping").children((widgets::maybe(send), copy.bool_attr("autofocus", true))),
    )
        .into()
}

fn send(words: &str, address: &str, said: Signal<&'static str>) {
    let data = ShareData::new();
    data.set_text(words);
    data.set_url(address);
    let (sending, address) = (sharing::send(&data), address.to_owned());
    spawn_local(async move {
        if !sending.await {
            copy(&address, said);
        }
    });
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
