//! The place in the page where the dialog on show appears.

use sycamore::prelude::*;
use sycamore::web::tags::{dialog, div, h2};
use tilefair_app::Message;
use tilefair_app::dialog::Dialog;
use tilefair_app::text::{self, app as app_text};
use tilefair_lazy::lazy;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

use super::{goal, guard, name, open, options, pause, question, result, share};
use crate::shell::Shell;
use crate::{dom, widgets};

pub fn outlet(shell: Shell) -> View {
    View::from_dynamic(move || {
        shell.dialog_changes().track();
        untrack(|| view(shell, shell.read(|state| state.context.dialogs.top().cloned())?))
    })
}

fn view(shell: Shell, shown: Dialog) -> Option<View> {
    let framed = |kind, title: &str, body| Some(frame(shell, kind, title, body));
    match shown {
        Dialog::Alert { title, words } => framed("message", title, question::alert(shell, words)),
        Dialog::Question(asked) => {
            let (tone, accept) = (if asked.is_destructive { "red" } else { "green" }, shell.sends(Message::Confirm));
            framed("message", asked.title, question::question(shell, asked.words, tone, asked.accept, accept))
        }
        Dialog::Goal(_) | Dialog::Pause(_) | Dialog::Result(_) => in_play(shell, shown),
        Dialog::Options(_) | Dialog::Open | Dialog::Share(_) | Dialog::Name(_) | Dialog::Shell(_) => menu(shell, shown),
    }
}

#[lazy(actions)]
fn in_play(shell: Shell, shown: Dialog) -> Option<View> {
    let framed = |kind, title: &str, body| Some(frame(shell, kind, title, body));
    match shown {
        Dialog::Goal(card) => framed("goal", &card.title, goal::view(shell, &card)),
        Dialog::Pause(menu) => framed("pause", text::play::paused(), pause::view(shell, menu)),
        Dialog::Result(card) => framed("result", card.heading, result::view(shell, *card)),
        _ => None,
    }
}

/// The dialogs that a game in progress can do without.
#[lazy(menus)]
fn menu(shell: Shell, shown: Dialog) -> Option<View> {
    let framed = |kind, title: &str, body| Some(frame(shell, kind, title, body));
    match shown {
        Dialog::Options(of_game) => framed("options", text::options::title(), options::view(shell, of_game)),
        Dialog::Shell(number) => shell.shell_dialog(number).and_then(|own| framed(own.kind, &own.title, (own.body)())),
        other => extra_menu(shell, other),
    }
}

#[lazy(menus, extra)]
fn extra_menu(shell: Shell, shown: Dialog) -> Option<View> {
    let framed = |kind, title: &str, body| Some(frame(shell, kind, title, body));
    match shown {
        Dialog::Open => framed("open", app_text::open(), open::view(shell)),
        Dialog::Share(offer) => framed("share", text::sharing::share(), share::view(shell, *offer)),
        Dialog::Name(_) => framed("player", name::title(shell), name::view(shell)),
        _ => None,
    }
}

/// `kind` is its class, for styles of its own. The control that has `autofocus` takes the focus.
fn frame(shell: Shell, kind: &'static str, title: &str, body: View) -> View {
    let node = create_node_ref();
    let frame = dialog().r#ref(node).class(kind).attr("aria-labelledby", "dialog-title");
    let frame = frame.children(card(shell, kind, title, body));
    let element: HtmlDialogElement = node.get().unchecked_into();
    // In a portal's frame it is an error to add a control that has it to the page, so it is put back afterwards.
    let first = element.query_selector("[autofocus]").ok().flatten();
    first.iter().for_each(|first| drop(first.remove_attribute("autofocus")));
    on_mount(move || {
        first.inspect(|first| dom::set_attribute(first, "autofocus", ""));
        guard::ignore_early_input(&element);
        dom::keep(dom::listen(&element, "close", move |_: &Event| shell.send(Message::CloseDialog)));
        // Opening it styles the page, which symbols that came later would have it do again.
        shell.art().supply();
        let opened = element.clone();
        let open = move || _ = opened.show_modal();
        // The result comes while the board's last effect plays, and building and styling it together would stall that.
        if kind == "result" {
            dom::in_next_task(open)
        } else {
            open()
        }
        // Closing it, rather than only removing it, gives the focus back. The listener has gone by then.
        on_cleanup(move || element.close());
    });
    frame.into()
}

pub(super) fn card(shell: Shell, kind: &str, title: &str, body: View) -> View {
    let title = h2().id("dialog-title").class("ribbon lettered").children(title.to_owned());
    let leave = if kind == "result" { text::play::see_board() } else { app_text::close() };
    let close = widgets::round("red dismiss", "ui-close", leave, shell.sends(Message::CloseDialog));
    div().class("card").children((title, div().class("body").children(body), close)).into()
}
