//! The pause menu, and the buttons that a game's other dialogs share with it.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_app::dialog::PauseMenu;
use tilefair_app::text::{app as app_text, campaign, manual, play as text, review_screen, sharing};
use tilefair_app::{HelpKind, Message, PlayMessage, Route};

use web_sys::KeyboardEvent;

use crate::shell::Shell;
use crate::widgets;
use crate::{board, dom};

pub(super) fn view(shell: Shell, menu: PauseMenu) -> View {
    // The key that pauses also resumes. The game's own shortcuts must not then see it and pause again.
    dom::keep(dom::intercept(&dom::document(), "keydown", move |event: &KeyboardEvent| {
        if board::shortcut(event) == "p" && !(event.repeat() || event.ctrl_key() || event.meta_key()) {
            event.stop_propagation();
            shell.send(Message::CloseDialog);
        }
    }));
    let resume = widgets::labelled("green big", "ui-play", text::resume(), shell.sends(Message::CloseDialog));
    let restart = widgets::labelled("blue", "ui-restart", text::restart(), shell.sends(PlayMessage::AskToRestart));
    let new_game = || widgets::labelled("blue", "ui-dice", text::new_game(), shell.sends(PlayMessage::AskForNewGame));
    let help =
        |symbol, label, kind| widgets::labelled("gold", symbol, label, shell.sends(PlayMessage::AskForHelp(kind)));
    let solution = help("ui-eye", text::solution(), HelpKind::Solution);
    let review = || help("ui-chart", review_screen::open(), HelpKind::Review);
    (
        p().class("subtitle").children(menu.title),
        resume.bool_attr("autofocus", true),
        div().class("actions pair").children((restart, widgets::maybe(menu.can_deal.then(new_game)))),
        div().class("actions pair").children((solution, widgets::maybe(menu.can_review.then(review)))),
        div().class("more").children((
            home_button(shell),
            way_out_button(&menu.way_out),
            widgets::small_link("ui-help", manual::title(), &menu.how_to_play),
            menu.can_share.then(|| share_button(shell)),
            widgets::labelled("violet small", "ui-options", app_text::options(), shell.sends(Message::ShowOptions)),
        )),
    )
        .into()
}

/// A maker's own site has none.
pub(super) fn home_button(shell: Shell) -> View {
    let has_home = !shell.read(|state| state.context.is_standalone);
    widgets::maybe(has_home.then(|| widgets::small_link("ui-home", app_text::home(), &Route::Home)))
}

pub(super) fn way_out_button(route: &Route) -> View {
    let (symbol, label) = match route {
        Route::Map(_) | Route::Start(_) => ("ui-map", campaign::map()),
        Route::Days(_) => ("ui-calendar", campaign::daily()),
        Route::Today => ("ui-calendar", tilefair_app::text::today::title()),
        _ => ("ui-back", text::leave()),
    };
    widgets::small_link(symbol, label, route)
}

fn share_button(shell: Shell) -> View {
    widgets::labelled("blue small", "ui-share", sharing::share(), shell.sends(PlayMessage::Share)).into()
}
