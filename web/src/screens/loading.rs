//! Waiting for parts of the program, and what to do when one does not arrive.

use sycamore::prelude::*;
use sycamore::web::tags::{div, main, p, progress};
use tilefair_app::screens::Screen;
use tilefair_app::text::{app as app_text, loading as text};
use tilefair_app::{LoadError, Message, Route, State};

use crate::dom::document;
use crate::shell::Shell;
use crate::widgets;

const FIRST_SCREEN: &str = "splash";

pub(super) fn has_first_screen() -> bool {
    document().get_element_by_id(FIRST_SCREEN).is_some()
}

fn error_in(state: &State) -> Option<LoadError> {
    if let Screen::Loading(loading) = &state.screen { loading.error } else { None }
}

fn is_waiting_for_screen(state: &State) -> bool {
    matches!(&state.screen, Screen::Loading(loading) if loading.error.is_none())
}

pub(super) fn view(shell: Shell) -> View {
    let error = shell.select(error_in);
    main().class("screen loading").children(move || error.get().map(|error| failure(shell, error))).into()
}

fn failure(shell: Shell, error: LoadError) -> View {
    let retry =
        widgets::labelled("green", "ui-restart", error.remedy(), shell.sends(Message::RetryLoading.after(error)));
    let home = widgets::round_link("ui-home", app_text::home(), &Route::Home);
    let words = p().class("prose").role("alert").children(error.words());
    widgets::panel(error.title(), (words, div().class("actions").children((retry, home))))
}

/// `downloads.js` fills the bar. The styles hold it back for a moment, as most waits are too short to be worth showing.
pub(super) fn overlay(shell: Shell) -> View {
    let is_waiting = shell.select(|state| is_waiting_for_screen(state) || state.context.parts.is_holding_a_message());
    let bar = || progress().class("download").attr("aria-label", text::loading());
    View::from_dynamic(move || is_waiting.get().then(|| View::from(div().class("waiting").children(bar()))))
}

/// The page's static first screen stays until the app has one to show in its place.
pub(super) fn replace_first_screen(shell: Shell) {
    let is_waiting = shell.select(is_waiting_for_screen);
    create_effect(move || {
        if !is_waiting.get() {
            on_mount(move || {
                if let Some(splash) = document().get_element_by_id(FIRST_SCREEN) {
                    splash.remove();
                    // The symbols copied so far may rely on its gradients.
                    shell.art().sweep();
                }
            });
        }
    });
}
