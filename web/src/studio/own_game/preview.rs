//! A board that can be played, in the theme as it stands. The page wears the theme until the screen is left.

use sycamore::prelude::*;
use sycamore::web::tags::{div, link, section};
use tilefair_app::Message;
use tilefair_app::text::play;
use tilefair_core::GameId;
use tilefair_standalone::{BACKDROP, COLOURS, Media, themed_sheet};
use tilefair_studio::{LevelDocument, publishing_text, text};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::canvas::Sprites;
use crate::studio::controls;
use crate::studio::shell::StudioShell;
use crate::{board, dom, hud, widgets};

pub(super) fn view(studio: StudioShell, games: Vec<GameId>, levels: Vec<LevelDocument>) -> View {
    let (shell, picked, repainted) = (studio.shell, create_signal(0), create_signal(()));
    games.into_iter().for_each(|game| follow_pictures(studio, game, repainted));
    follow_colours(studio);
    let names =
        levels.iter().zip(1..).map(|(level, number): (_, usize)| text::numbered(level.title(), number)).collect();
    let field = move || {
        repainted.track();
        let level = levels.get(picked.get())?.level().ok()?.clone();
        Some(untrack(|| {
            let game = level.game();
            shell.send(Message::StartPlaytest(level));
            board::field(shell, game, "")
        }))
    };
    let restart = widgets::round("blue", "ui-restart", play::restart(), move || repainted.set(()));
    let controls = div().class("preview-controls");
    section()
        .class("preview")
        .attr("aria-label", publishing_text::board())
        .children((
            link().rel("stylesheet").href("standalone.css"),
            hud::plaque(shell, View::new()),
            field,
            controls.children((controls::list(text::level(), names, move |place| picked.set(place)), restart)),
        ))
        .into()
}

fn follow_pictures(studio: StudioShell, game: GameId, repainted: Signal<()>) {
    let (art, name) = (studio.shell.art(), game.name());
    let ours = create_signal(None::<&'static str>);
    let (has_arrived, repaintings) =
        (create_selector(move || art.sheet(name).is_some()), studio.select_own_game(|state| state.repaintings));
    let show = move |sheet: String| {
        art.repaint(name, sheet);
        Sprites::forget_all();
    };
    create_effect(move || {
        repaintings.track();
        let Some(contents) = has_arrived.get().then(|| untrack(|| ours.get().or(art.sheet(name)))).flatten() else {
            return;
        };
        ours.set_silent(Some(contents));
        let themed = |state: &tilefair_studio::OwnGameState| {
            themed_sheet(&format!("<svg>{contents}</svg>"), state.slots.of_game(game)?, &state.own.theme).ok()
        };
        untrack(|| studio.read_own_game(themed).into_iter().for_each(show));
        repainted.set(());
    });
    on_cleanup(move || ours.get_untracked().into_iter().for_each(|contents| show(format!("<svg>{contents}</svg>"))));
}

/// As an export would set them for `standalone.css`.
fn follow_colours(studio: StudioShell) {
    let Some(root) = dom::document().document_element().map(JsCast::unchecked_into::<HtmlElement>) else { return };
    let colours = studio.select_own_game(|state| state.own.theme.colours.clone());
    let backdrop = studio.select_own_game(|state| state.own.theme.media_in(BACKDROP).cloned());
    let wear = move |values: Vec<(&str, Option<String>)>| {
        let set: Vec<&str> = values.iter().filter(|(_, value)| value.is_some()).map(|(key, _)| *key).collect();
        dom::set_attribute(&root, "data-themed", &set.join(" "));
        values
            .iter()
            .for_each(|(key, value)| dom::set_style(&root, &format!("--theme-{key}"), value.as_deref().unwrap_or("")));
    };
    let take_off = wear.clone();
    create_effect(move || {
        let picture = backdrop.with(|backdrop| backdrop.as_ref().map(Media::data_url).map(|url| format!("url({url})")));
        let colours = COLOURS.map(|(key, ..)| (key, colours.with(|colours| colours.get(key).cloned())));
        wear(colours.into_iter().chain([("backdrop", picture)]).collect());
    });
    on_cleanup(move || {
        take_off(COLOURS.iter().map(|(key, ..)| *key).chain(["backdrop"]).map(|key| (key, None)).collect())
    });
}
