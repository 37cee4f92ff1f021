//! Opening a level by picking a file or by pasting.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, textarea};
use tilefair_app::Message;
use tilefair_app::text::app as text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;

use crate::shell::Shell;
use crate::{files, widgets};

pub(super) fn view(shell: Shell) -> View {
    let picker = files::picker(move |picked| {
        spawn_local(async move { shell.send(Message::OpenFiles(files::read(picked).await)) });
    });
    let pasted = create_node_ref();
    let open_pasted =
        move || shell.send(Message::OpenText(pasted.get().unchecked_into::<HtmlTextAreaElement>().value()));
    let paste_box =
        textarea().r#ref(pasted).attr("rows", "3").attr("spellcheck", "false").placeholder(text::paste_here());
    (
        p().class("prose").children(text::open_help()),
        files::button("green", text::choose_file(), picker.bool_attr("autofocus", true)),
        div().class("paste").children((
            paste_box.attr("aria-label", text::paste_here()),
            widgets::labelled("blue", "ui-paste", text::open_pasted(), open_pasted),
        )),
    )
        .into()
}
