//! Modal dialogs. One is on show at a time, and closing it returns to the one that opened it.

mod guard;
pub mod options;

use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::tags::{dialog, div, h2, p};
use tilefair_text::app as text;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

use crate::app::app;
use crate::{dom, widgets};

#[derive(Clone)]
pub struct Dialog {
    /// Its class, for styles of its own.
    kind: &'static str,
    title: String,
    body: Rc<dyn Fn() -> View>,
}

/// Shows a dialog. The control that has `autofocus` takes the focus.
pub fn show(kind: &'static str, title: impl Into<String>, body: impl Fn() -> View + 'static) {
    let shown = Dialog { kind, title: title.into(), body: Rc::new(body) };
    app().dialogs.update(|dialogs| dialogs.push(shown));
}

pub fn close() {
    app().dialogs.update(Vec::pop);
}

pub fn close_all() {
    app().dialogs.set(Vec::new());
}

/// The kind of the dialog on show.
pub fn on_show() -> Option<&'static str> {
    app().dialogs.with(|dialogs| dialogs.last().map(|dialog| dialog.kind))
}

/// Tells the player something.
pub fn message(title: &'static str, words: String) {
    show("message", title, move || {
        let accept = widgets::labelled("green", "ui-check", text::OK, close).bool_attr("autofocus", true);
        (p().class("prose").children(words.clone()), div().class("actions").children(accept)).into()
    });
}

/// Asks before doing something. `tone` is the colour of the button that goes ahead.
pub fn confirm(
    title: &'static str,
    words: String,
    tone: &'static str,
    accept: &'static str,
    then: impl Fn() + 'static,
) {
    let then = Rc::new(then);
    show("message", title, move || {
        let then = then.clone();
        let go_ahead = widgets::labelled(tone, "ui-check", accept, move || {
            close();
            then();
        });
        let refuse = widgets::labelled("violet", "ui-close", text::CANCEL, close);
        let is_safe = tone != "red";
        let actions = div()
            .class("actions pair")
            .children((refuse.bool_attr("autofocus", !is_safe), go_ahead.bool_attr("autofocus", is_safe)));
        (p().class("prose").children(words.clone()), actions).into()
    });
}

/// The place in the page where dialogs appear.
pub fn outlet() -> View {
    View::from_dynamic(|| app().dialogs.with(|dialogs| dialogs.last().cloned()).map(|top| untrack(|| view(&top))))
}

fn view(shown: &Dialog) -> View {
    let node = create_node_ref();
    on_mount(move || {
        let element: HtmlDialogElement = node.get().unchecked_into();
        guard::ignore_early_input(&element);
        dom::keep(dom::listen(&element, "close", |_: &Event| app().run(close)));
        if element.show_modal().is_ok() {
            // Closing it, rather than only removing it, gives the focus back. The listener has gone by then.
            on_cleanup(move || element.close());
        }
    });
    let title = h2().id("dialog-title").class("ribbon lettered").children(shown.title.clone());
    let card = div().class("card").children((title, div().class("body").children((shown.body)()), close_button()));
    dialog().r#ref(node).class(shown.kind).attr("aria-labelledby", "dialog-title").children(card).into()
}

fn close_button() -> View {
    widgets::round("red dismiss", "ui-close", text::CLOSE, close).into()
}
