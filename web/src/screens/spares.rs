//! Games that another tab or device would have displaced, offered on their game's start screen.

use sycamore::prelude::*;
use sycamore::web::tags::{div, span};
use tilefair_games::GameId;
use tilefair_runtime::{Origin, Spare};
use tilefair_text::keeping as text;

use super::play::title_of;
use crate::route::Route;
use crate::storage::Local;
use crate::{dialogs, widgets};

pub(super) fn of(game: GameId) -> Vec<View> {
    Spare::all(&Local).into_iter().filter_map(|spare| row(game, spare)).collect()
}

fn row(game: GameId, spare: Spare) -> Option<View> {
    let route = Some(Route::parse(&spare.place)).filter(|route| route.game() == Some(game))?;
    let origin: &Origin = &spare.save.origin;
    let name = title_of(&spare.save.replay.level().ok()?, origin);
    let about = div().class("about").children((
        span().class("name").children(text::spare(&name)),
        span().class("blurb").children(text::spare_blurb(spare.save.replay.moves.len())),
    ));
    let unwanted = spare.clone();
    let discard = widgets::round("red", "ui-bin", text::DISCARD, move || {
        let unwanted = unwanted.clone();
        dialogs::confirm(text::DISCARD_TITLE, text::discard_question(&name), "red", text::DISCARD, move || {
            unwanted.discard(&Local);
            Route::Start(game).go();
        });
    });
    let take_up = widgets::round("green", "ui-play", text::TAKE_UP, move || {
        spare.take_up(&Local);
        route.clone().go();
    });
    Some(div().class("mode spare").children((discard, about, take_up)).into())
}
