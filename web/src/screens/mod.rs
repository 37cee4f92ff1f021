//! The screens, and the world behind them.

mod days;
mod fair;
mod home;
pub mod hud;
mod levels;
mod link;
mod manual;
mod map;
mod play;
mod records;
mod spares;
mod start;
mod watch;

pub use play::{play_opened, want_to_play};
pub use start::name as preset_name;
use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span};
use tilefair_games::GameId;
use tilefair_runtime::Shelf;
use tilefair_scene::card;
use tilefair_sound::Place;
use tilefair_text::app as text;
pub use watch::Showing;

use crate::app::app;
use crate::dom::{self, document};
use crate::route::Route;
use crate::storage::Local;
use crate::{dialogs, widgets};

pub fn shell() -> View {
    if let Some(root) = document().document_element() {
        dom::set_attribute(&root, "lang", tilefair_text::LANGUAGE);
    }
    let screen = || {
        let route = app().route.get_clone();
        // A finished game is kept for as long as a reload, or a look at its replay, could lead back to its result.
        if route.is_menu() {
            untrack(|| Shelf::tidy(&Local));
        }
        untrack(|| match route {
            Route::Home => home::view(),
            Route::Start(game) => start::view(game),
            Route::Play(game, slot) => play::view(game, slot),
            Route::Map(trail) => map::view(trail),
            Route::Days(game) => days::view(game),
            Route::Leaders(contest) => crate::leaders::view(contest),
            Route::Help(game) => manual::view(game),
            Route::Fair => fair::view(),
            Route::Records => records::view(),
            Route::Levels => levels::view(),
            Route::Link(fragment) => link::view(&fragment),
            Route::Watch => watch::view(),
            #[cfg(feature = "studio")]
            Route::Studio(page) => crate::studio::view(page),
        })
    };
    (
        div().class("world").children((div().class("ambient near"), div().class("ambient far"))),
        screen,
        dialogs::outlet(),
        app().banners.view(),
        div().class("drop-target lettered").attr("aria-hidden", "true").children(text::DROP_HERE),
        div().class("unseen").role("status").children(|| app().spoken.get_clone()),
    )
        .into()
}

/// Sets the page's title, its music and its background, for as long as the calling screen is on show.
pub fn enter(game: Option<GameId>, title: Option<&str>) {
    document().set_title(&title.map_or(text::NAME.to_owned(), text::page_title));
    app().audio.set_place(Some(game.map_or(Place::Home, |game| card(game).place)));
    create_effect(move || {
        let Some(body) = document().body() else { return };
        app().settings.with(|settings| {
            dom::set_attribute(&body, "data-world", game.map_or("home", |game| (card(game).world)(&settings.look)));
            dom::set_attribute(&body, "data-effects", &settings.look.effects.to_string());
        });
    });
}

/// Leaves a screen that has nothing to show, as after a reload.
pub fn leave_for(route: Route) -> View {
    route.replace();
    View::new()
}

/// A screen that says why what was asked for cannot be shown.
fn refusal(title: &'static str, why: String) -> View {
    enter(None, Some(title));
    let home =
        widgets::link("button green", &Route::Home).children((widgets::icon("ui-home"), span().children(text::HOME)));
    let panel = widgets::panel(title, (p().class("prose").role("alert").children(why), home));
    widgets::page("refusal", widgets::top_bar(&Route::Home, text::NAME), panel)
}
