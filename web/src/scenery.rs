//! What surrounds a screen: the page's title, its music and its background.

use sycamore::prelude::*;
use tilefair_app::rewards::looks::chosen_backdrop;
use tilefair_app::screens::Screen;
use tilefair_app::text::app as text;
use tilefair_core::GameId;
use tilefair_scene::Choice;
use tilefair_sound::Soundtrack;

use crate::dom::{self, document};
use crate::shell::Shell;

/// It lasts for as long as the calling screen is on show.
pub fn enter(shell: Shell, game: Option<GameId>, title: Option<&str>) {
    // A game's screens lead to its board, and so take their sprites from its own sheet.
    untrack(|| game.map(|game| shell.art().sheet(game.name())));
    if let Some(game) = game {
        let overlays = shell.select(move |state| tilefair_app::overlays(state, game));
        create_effect(move || shell.art().lay_over(game.name(), &overlays.get_clone()));
    }
    let view = game.map(|game| shell.games().get(game).view());
    document().set_title(&title.map_or(text::name().to_owned(), text::page_title));
    shell.audio().set_soundtrack(Some(view.map_or(Soundtrack::HOME, |view| view.soundtrack())));
    let options = shell.select(|state| state.context.settings.display());
    let is_dimmed = shell.select(|state| state.context.settings.dim_backdrop);
    let chapter = shell.read(|state| match &state.screen {
        Screen::Play(play) => play.chapter_art(&state.context),
        _ => None,
    });
    create_effect(move || {
        let (Some(body), options) = (document().body(), options.get_clone()) else { return };
        dom::set_attribute(&body, "data-world", view.map_or("home", |view| view.world(&options)));
        let chosen = game.and_then(|game| shell.read(|state| chosen_backdrop(&state.context, game)));
        let backdrop = chosen.or(chapter.as_deref());
        dom::set_style(
            &body,
            "--world",
            &backdrop.map_or(String::new(), |name| ["url(worlds/", name, ".svg)"].concat()),
        );
        dom::set_attribute(&body, "data-effects", &options.effects.to_string());
        let favours_a_hand = view.is_some_and(|view| view.choices().iter().any(|it| it.id == Choice::LEFT_HANDED));
        body.toggle_attribute_with_force("data-left-handed", favours_a_hand && options.is_left_handed()).ok();
        body.toggle_attribute_with_force("data-dimmed", is_dimmed.get()).ok();
    });
}
