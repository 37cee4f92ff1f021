//! The player's choices: whether to post, under what name, and what to take back.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{button, div, form, input, label, p, span};
use tilefair_app::PostingMessage;
use tilefair_app::dialog::Dialog;
use tilefair_app::text::leaders as text;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, SubmitEvent};

use crate::shell::Shell;
use crate::{cipher, widgets};

pub(super) fn title(shell: Shell) -> &'static str {
    if shell.read(|state| state.context.posting.is_posting()) { text::your_name() } else { text::join() }
}

pub(super) fn view(shell: Shell) -> View {
    let entrant = shell.read(|state| state.context.posting.entrant().cloned());
    let is_posting = entrant.as_ref().is_some_and(|entrant| entrant.posting);
    let about = (!is_posting).then(|| p().class("prose").children(text::join_about()));
    let form = name_form(shell, entrant.as_ref().map_or("", |entrant| entrant.name()), is_posting);
    (widgets::maybe(about), form, entrant.map(|_| ways_out(shell, is_posting))).into()
}

fn name_form(shell: Shell, name: &str, is_posting: bool) -> View {
    let status = shell.select(|state| match state.context.dialogs.top() {
        Some(Dialog::Name(form)) => (form.error.unwrap_or_default(), form.is_waiting),
        _ => ("", false),
    });
    let node = create_node_ref();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = node.get().unchecked_ref::<HtmlInputElement>().value();
        shell.send(PostingMessage::SubmitName { name, random: cipher::random() });
    };
    let field = input().r#ref(node).r#type("text").value(name.to_owned()).bool_attr("autofocus", true);
    let field = [("dir", "auto"), ("autocomplete", "nickname"), ("spellcheck", "false"), ("enterkeyhint", "done")]
        .into_iter()
        .fold(field, |field, (name, value)| field.attr(name, value))
        .on(events::input, move |_| shell.send(PostingMessage::EditName));
    let face = (widgets::icon("ui-check"), span().children(if is_posting { text::rename() } else { text::post() }));
    form()
        .on(events::submit, submit)
        .children((
            label().children((span().children(text::name()), field)),
            p().class("fault").role("alert").children(move || status.get().0),
            button().class("button green").attr("aria-busy", move || status.get().1.to_string()).children(face),
        ))
        .into()
}

fn ways_out(shell: Shell, is_posting: bool) -> View {
    let stop =
        is_posting.then(|| widgets::labelled("violet", "ui-pause", text::stop(), shell.sends(PostingMessage::Stop)));
    let delete = widgets::labelled("red", "ui-bin", text::delete_all(), shell.sends(PostingMessage::AskToDeleteAll));
    div().class("ways-out").children((widgets::maybe(stop), delete)).into()
}
