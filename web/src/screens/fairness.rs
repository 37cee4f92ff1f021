//! Why this is fair.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, p, section, span};
use tilefair_app::Route;
use tilefair_app::text::fairness as text;

use crate::shell::Shell;
use crate::{scenery, widgets};

/// In the order of the headings.
const SYMBOLS: [&str; 8] =
    ["ui-eye", "ui-flag", "ui-restart", "ui-check", "ui-hint", "ui-help", "ui-trophy", "ui-shield"];

pub(super) fn view(shell: Shell) -> View {
    scenery::enter(shell, None, Some(text::title()));
    let promise = |((heading, body), symbol): ((&'static str, &'static str), &str)| -> View {
        let badge = span().class("badge").children(widgets::icon(symbol));
        section()
            .class("panel promise")
            .children((badge, h2().children(heading), p().class("blurb").children(body)))
            .into()
    };
    let promises: Vec<View> = text::headings().into_iter().zip(text::bodies()).zip(SYMBOLS).map(promise).collect();
    let body = (
        p().class("tagline").children(text::opening()),
        div().class("spread").attr("data-game", "all").children(promises),
    );
    widgets::page("fairness", widgets::top_bar(shell, &Route::Home, text::title()), body)
}
