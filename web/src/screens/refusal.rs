//! A screen that says why what was asked for cannot be shown.

use sycamore::prelude::*;
use sycamore::web::tags::{p, span};
use tilefair_app::Route;
use tilefair_app::text::app as text;

use crate::shell::Shell;
use crate::{scenery, widgets};

pub(super) fn view(shell: Shell, why: String) -> View {
    scenery::enter(shell, None, Some(text::could_not_open()));
    let home =
        widgets::link("button green", &Route::Home).children((widgets::icon("ui-home"), span().children(text::home())));
    let panel = widgets::panel(text::could_not_open(), (p().class("prose").role("alert").children(why), home));
    widgets::page("refusal", widgets::top_bar(shell, &Route::Home, text::name()), panel)
}
