//! Telling the player something, and asking before doing something.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_app::Message;
use tilefair_app::text::app as text;

use crate::shell::Shell;
use crate::widgets;

pub(super) fn alert(shell: Shell, words: String) -> View {
    let accept = widgets::labelled("green", "ui-check", text::ok(), shell.sends(Message::CloseDialog));
    (p().class("prose").children(words), div().class("actions").children(accept.bool_attr("autofocus", true))).into()
}

/// `tone` is the colour of the button that goes ahead. A red one does not take the focus.
pub(super) fn question(
    shell: Shell,
    words: String,
    tone: &str,
    accept: &'static str,
    then: impl Fn() + 'static,
) -> View {
    let refuse = widgets::labelled("violet", "ui-close", text::cancel(), shell.sends(Message::CloseDialog));
    let (go_ahead, is_safe) = (widgets::labelled(tone, "ui-check", accept, then), tone != "red");
    let buttons = (refuse.bool_attr("autofocus", !is_safe), go_ahead.bool_attr("autofocus", is_safe));
    (p().class("prose").children(words), div().class("actions pair").children(buttons)).into()
}

/// A question of the studio's own.
pub fn confirm(
    shell: Shell,
    title: &'static str,
    words: String,
    tone: &'static str,
    accept: &'static str,
    then: impl Fn() + 'static,
) {
    let then = std::rc::Rc::new(then);
    shell.show_dialog("message", title, move || {
        let then = then.clone();
        question(shell, words.clone(), tone, accept, move || {
            shell.send(Message::CloseDialog);
            then();
        })
    });
}
