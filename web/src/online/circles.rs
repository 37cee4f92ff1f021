//! The player's circles, and an invitation to one.

use sycamore::prelude::*;
use sycamore::web::tags::{bdi, li, p, ul};
use tilefair_app::text::{circles as text, leaders, sharing};
use tilefair_app::{CircleMessage, Route};
use tilefair_contest::circle::Circle;

use super::links::{field_form, paste_panel};
use super::pictures::friends;
use super::select::select;
use crate::shell::Shell;
use crate::{cipher, scenery, widgets};

/// A page of circles, or the word that there can be none.
pub(super) fn page(shell: Shell, back: &Route, body: impl FnOnce() -> View) -> View {
    scenery::enter(shell, None, Some(text::title()));
    let body = match shell.read(|state| state.context.posting.has_server) {
        true => body(),
        false => widgets::panel(text::title(), p().class("blurb").children(text::no_server())),
    };
    widgets::page("online leaders", widgets::top_bar(shell, back, text::title()), body)
}

/// Why the server's answer cannot be shown.
pub(super) fn failure(shell: Shell, why: &'static str) -> View {
    let again = widgets::labelled(
        "blue",
        "ui-restart",
        tilefair_app::text::loading::retry(),
        shell.sends(CircleMessage::Refresh),
    );
    (p().class("nothing").role("alert").children(why), again).into()
}

pub(super) fn list(shell: Shell) -> View {
    page(shell, &Route::Today, || {
        let list = select(shell, |online, _| online.circles.list.clone());
        let row = |Circle { circle, title }| -> View {
            let face = (widgets::icon("ui-crown"), bdi().children(title), widgets::icon("ui-next"));
            li().children(widgets::link("button violet", &Route::Online(format!("circles/{circle}"))).children(face))
                .into()
        };
        let rows = move || -> View {
            match list.get_clone() {
                None => p().class("nothing").children(leaders::loading()).into(),
                Some(Err(why)) => failure(shell, why),
                Some(Ok(all)) if all.is_empty() => View::new(),
                Some(Ok(all)) => {
                    ul().class("circle-list").children(all.into_iter().map(row).collect::<Vec<_>>()).into()
                }
            }
        };
        let error = select(shell, |online, _| online.circles.error.unwrap_or_default());
        let found = move |title| {
            if let Some(random) = cipher::random() {
                shell.send(CircleMessage::Found { title, random });
            }
        };
        (
            widgets::panel(text::yours(), (friends(shell), p().class("blurb").children(text::about()), rows)),
            widgets::panel(
                text::found(),
                field_form((text::title_label(), "ui-plus", text::found_action()), move || error.get(), found),
            ),
            paste_panel(shell),
        )
            .into()
    })
}

pub(super) fn invitation(shell: Shell) -> View {
    page(shell, &Route::circles(), || {
        let status = select(shell, |online, _| (online.circles.error.unwrap_or_default(), online.circles.is_busy()));
        let join = widgets::labelled("green big", "ui-check", text::join(), shell.sends(CircleMessage::Join));
        let body = (
            friends(shell),
            p().class("blurb").children(text::invited_about()),
            join.attr("aria-busy", move || status.get().1.to_string()),
            p().class("fault").role("alert").children(move || status.get().0),
        );
        widgets::panel(text::invited(), body)
    })
}

pub(super) fn broken_link(shell: Shell) -> View {
    scenery::enter(shell, None, Some(sharing::link()));
    let why = widgets::panel(tilefair_app::text::app::could_not_open(), p().class("blurb").children(text::bad_link()));
    widgets::page("online leaders", widgets::top_bar(shell, &Route::Home, sharing::link()), (why, paste_panel(shell)))
}
