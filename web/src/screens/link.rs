//! What a shared link holds: a game to watch or to beat, or a level to play.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_core::{Named, Status};
use tilefair_levels::Level;
use tilefair_runtime::{Link, Origin, Outcome};
use tilefair_scene::{Still, card};
use tilefair_text::{app as app_text, play, sharing as text};

use super::Showing;
use super::play::offer;
use crate::app::app;
use crate::route::{Route, Slot};
use crate::{sharing, widgets};

pub(super) fn view(fragment: &str) -> View {
    match Link::read(fragment).and_then(|link| Ok((link.open()?, link))) {
        Ok(((level, outcome), link)) => invitation(link, level, outcome),
        Err(why) => super::refusal(app_text::COULD_NOT_OPEN, text::refused(why)),
    }
}

fn invitation(link: Link, level: Level, outcome: Outcome) -> View {
    let (game, has_moves) = (level.game(), outcome.moves > 0);
    let title = if has_moves { text::SHARED_GAME } else { text::SHARED_LEVEL };
    super::enter(Some(game), Some(title));
    let name =
        level.about.name.as_ref().map_or(card(game).title.to_owned(), |name| app_text::pair(card(game).title, name));
    let still = app().settings.with(|settings| Still::of(&level, &settings.look, 1.0)).unwrap_or_default();
    let note = if link.assisted { text::REPLAYED_ASSISTED } else { text::REPLAYED };
    let result = has_moves.then(|| {
        let figure =
            div().class("final-score lettered").attr("data-score", outcome.score.map(|score| score.to_string()));
        div().class("summary").children((
            (outcome.status == Status::Won).then(|| widgets::stars(outcome.stars)),
            figure.children(sharing::result_in_words(outcome)),
            link.assisted.then(|| widgets::tag(play::ASSISTED)),
            p().class("blurb").children(note),
        ))
    });
    let showing = Showing { title: name.clone(), note: note.to_owned(), replay: link.replay, from: 0 };
    let watch = has_moves.then(|| widgets::labelled("blue", "ui-eye", text::WATCH, move || showing.clone().show()));
    let to_beat = (has_moves && (outcome.score.is_some() || outcome.is_success())).then(|| outcome.merit());
    let play = move || offer(level.clone(), Origin::Shared { to_beat }, Slot::Shared);
    let play = widgets::labelled("green big", "ui-play", if has_moves { text::BEAT } else { text::PLAY }, play);
    let picture = div().class("illustration").children(widgets::picture(&still));
    let panel = widgets::panel(
        name,
        (picture, div().class("choices").children((widgets::maybe(result), play, widgets::maybe(watch)))),
    );
    widgets::page("link", widgets::top_bar(&Route::Home, title), div().attr("data-game", game.name()).children(panel))
}
