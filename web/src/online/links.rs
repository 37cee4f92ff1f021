//! Passing a secret link between devices: as a QR code, as text, and by pasting it.

use qrcode::{Color, EcLevel, QrCode};
use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{button, div, form, input, label, p, span};
use tilefair_app::online::link_in;
use tilefair_app::text::circles as text;
use tilefair_app::{Message, Route};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, SubmitEvent};

use crate::shell::Shell;
use crate::{link_box, sharing, widgets};

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

/// `words` go with the link when it is sent, and `about` stands under it.
pub(super) fn offer(route: &Route, words: String, about: &'static str) -> View {
    let (address, said) = (sharing::address_of(&route.to_string()), create_signal(link_box::caveat_or("")));
    let code = qr_code(&address);
    let rest = (
        p().class("blurb").children(about),
        link_box::view(address, words, said),
        p().class("blurb").role("status").children(move || said.get()),
    );
    div().class("link-offer").children((code, div().class("column").children(rest))).into()
}

fn qr_code(address: &str) -> Option<View> {
    let code = QrCode::with_error_correction_level(address, EcLevel::M).ok()?;
    let (width, side) = (code.width(), code.width() + 2 * QUIET_ZONE);
    let dark = code.into_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + QUIET_ZONE, at / width + QUIET_ZONE)).collect();
    let markup = format!(
        r#"<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges" aria-hidden="true"><path d="{path}"/></svg>"#
    );
    Some(div().class("qr-code").role("img").attr("aria-label", text::code()).dangerously_set_inner_html(markup).into())
}

/// One field and its button. `fault` says why the last try was refused.
pub(super) fn field_form(
    (name, symbol, action): (&'static str, &str, &'static str),
    fault: impl Fn() -> &'static str + 'static,
    submit: impl Fn(String) + 'static,
) -> View {
    let node = create_node_ref();
    let field =
        input().r#ref(node).r#type("text").attr("dir", "auto").attr("autocomplete", "off").attr("spellcheck", "false");
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        submit(node.get().unchecked_ref::<HtmlInputElement>().value());
    };
    form()
        .class("field-form")
        .on(events::submit, on_submit)
        .children((
            label().children((span().children(name), field)),
            button().class("button green").children((widgets::icon(symbol), span().children(action))),
            p().class("fault").role("alert").children(fault),
        ))
        .into()
}

/// An installed app on iOS is never opened by a link.
pub(super) fn paste_panel(shell: Shell) -> View {
    let fault = create_signal("");
    let open = move |pasted: String| match link_in(&pasted) {
        Some(route) => shell.send(Message::Go(route)),
        None => fault.set(text::not_a_link()),
    };
    widgets::panel(
        text::have_link(),
        field_form((text::paste_label(), "ui-open", text::open_link()), move || fault.get(), open),
    )
}
