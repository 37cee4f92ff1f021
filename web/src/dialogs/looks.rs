//! The pictures in Options by which a set of pieces and a backdrop are chosen.

use std::fmt::Write;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, img, input, label, small, span};
use tilefair_app::rewards::looks::{self, LookKind, LookOffer};
use tilefair_app::text::rewards as text;
use tilefair_core::GameId;
use tilefair_lazy::lazy;
use tilefair_scene::{DisplayOptions, Sheets};
use tilefair_sound::Sound;

use crate::shell::Shell;
use crate::widgets;

#[lazy(menus, extra)]
pub(super) fn view(shell: Shell, game: GameId) -> View {
    (row(shell, game, LookKind::Pieces, text::pieces()), row(shell, game, LookKind::Backdrop, text::backdrop())).into()
}

fn row(shell: Shell, game: GameId, kind: LookKind, name: &'static str) -> View {
    let offers = shell.read(|state| kind.offers(&state.context, game));
    let tiles: Vec<View> = offers.into_iter().map(|offer| tile(shell, game, kind, name, offer)).collect();
    widgets::maybe((!tiles.is_empty()).then(|| {
        let group = div().class("look-tiles").role("radiogroup").attr("aria-label", name).children(tiles);
        div().class("setting looks").children((span().children(name), group))
    }))
}

fn tile(shell: Shell, game: GameId, kind: LookKind, group: &'static str, offer: LookOffer) -> View {
    let LookOffer { id, name, is_chosen, lock, choose } = offer;
    let spoken = lock.as_ref().map_or(name.to_owned(), |how| text::locked_look(how, name));
    let radio = input().r#type("radio").name(group).checked(is_chosen).disabled(lock.is_some());
    let radio = radio.attr("aria-label", spoken).on(events::change, move |_| {
        shell.send(choose.clone());
        shell.play_sound(Sound::BUTTON);
    });
    let picture = |address: String| View::from(img().attr("src", address).attr("alt", "").draggable("false"));
    let (class, picture) = match kind {
        LookKind::Pieces => ("look-picture", View::from_dynamic(move || pieces_address(shell, game, id).map(picture))),
        LookKind::Backdrop => {
            let world = id.unwrap_or_else(|| shell.games().get(game).view().world(&DisplayOptions::default()));
            let map = id.is_none().then(|| widgets::icon("ui-map"));
            ("look-picture backdrop", (picture(format!("worlds/{world}.svg")), widgets::maybe(map)).into())
        }
    };
    let padlock = widgets::maybe(lock.as_ref().map(|_| widgets::icon("ui-lock")));
    let how = widgets::maybe(lock.map(|how| small().children(how)));
    label().children((radio, span().class(class).children((picture, padlock)), span().children(name), how)).into()
}

/// The first three pieces of a set, as a picture of their own: the page has room for only one symbol of each id.
fn pieces_address(shell: Shell, game: GameId, set: Option<&str>) -> Option<String> {
    let (art, any) = (shell.art(), set.or(shell.games().get(game).info.piece_sets.first().map(|look| look.id))?);
    let redrawn = art.sheet(&looks::sheet(game, any))?;
    let sheet = if set.is_some() { redrawn } else { art.bare_sheet(game.name())? };
    let ids: Vec<&str> = Sheets::symbols_of(redrawn).map(|(id, _)| id).take(3).collect();
    let mut svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 160">"#.to_owned();
    for (id, (x, y)) in ids.iter().zip([(70, 0), (0, 60), (140, 60)]) {
        write!(svg, r##"<use href="#{id}" x="{x}" y="{y}" width="100" height="100"/>"##).ok();
    }
    svg += &Sheets::extract(sheet, ids);
    Some(format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(&(svg + "</svg>")))))
}
