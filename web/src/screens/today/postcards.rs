//! The latest postcard, and the album of them all.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, header, img, li, p, section, span, ul};
use tilefair_app::Context;
use tilefair_app::rewards::postcards::{self, ALBUM_SIZE, Postcard};
use tilefair_app::text::today as text;

use crate::shell::Shell;
use crate::{host, widgets};

/// Nothing, until the first has come.
pub(super) fn view(shell: Shell, context: &Context) -> Option<View> {
    let all = postcards::received(context);
    let (count, latest) = (all.len(), card(shell, all.last()?));
    let show = move || {
        let all = all.clone();
        shell.show_dialog("album", text::postcards(), move || album(shell, &all));
    };
    let open = (count > 1).then(|| View::from(widgets::labelled("blue", "ui-open", text::open_album(), show)));
    let heading = (h2().children(text::postcards()), widgets::tag(text::postcards_held(ALBUM_SIZE, count)));
    let panel = (header().children(heading), latest, p().class("blurb").children(postcards::advice(context)), open);
    Some(section().class("panel postcards").children(panel).into())
}

fn album(shell: Shell, all: &[Postcard]) -> View {
    let cards: Vec<View> = all.iter().rev().map(|postcard| li().children(card(shell, postcard)).into()).collect();
    // It takes the focus so that keys can scroll it.
    ul().tabindex("0").attr("aria-label", text::postcards()).children(cards).into()
}

fn card(shell: Shell, postcard: &Postcard) -> View {
    let Postcard { game, pose, .. } = *postcard;
    let picture = img().attr("loading", "lazy").src(postcard.picture.clone()).alt("").draggable("false");
    let greeting = p().class("lettered").children(text::greetings(&postcard.chapter));
    let stamp = span().class("postage").children(widgets::icon("ui-star-full"));
    let figure = untrack(|| host::view(shell, game, move || pose));
    div().class("postcard").attr("data-game", game.name()).children((picture, figure, stamp, greeting)).into()
}
