//! What a shared link holds: a game to watch or to beat, or a level to play.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p};
use tilefair_app::screens::LinkScreen;
use tilefair_app::text::{app as app_text, review_screen, sharing as text};
use tilefair_app::{LinkMessage, Route, words};
use tilefair_core::Status;
use tilefair_lazy::lazy;

use crate::shell::Shell;
use crate::{scenery, widgets};

#[lazy(links)]
pub(super) fn view(shell: Shell, link: &LinkScreen) -> View {
    let (game, has_moves) = (link.level.game(), link.result.is_some());
    let title = if has_moves { text::shared_game() } else { text::shared_level() };
    scenery::enter(shell, Some(game), Some(title));
    let summary = link.result.map(|result| {
        let figure =
            div().class("final-score lettered").attr("data-score", result.score.map(|score| score.to_string()));
        div().class("summary").children((
            (result.status == Status::Won).then(|| widgets::stars(result.stars)),
            figure.children(words::result(result)),
            result.assisted.then(widgets::assisted_tag),
            link.ending().map(|words| View::from(p().class("standing").children(words))),
            p().class("blurb").children(link.note),
        ))
    });
    let watch = has_moves.then(|| widgets::labelled("blue", "ui-eye", text::watch(), shell.sends(LinkMessage::Watch)));
    let review = || widgets::labelled("violet", "ui-chart", review_screen::open(), shell.sends(LinkMessage::Review));
    let label = if has_moves { text::beat() } else { text::play() };
    let first = |label, message| widgets::labelled("green big", "ui-play", label, shell.sends(message));
    let play: View = if link.can_continue {
        let again = widgets::labelled("blue", "ui-restart", text::start_again(), shell.sends(LinkMessage::Play));
        (first(app_text::in_progress(), LinkMessage::Continue), again).into()
    } else {
        first(label, LinkMessage::Play).into()
    };
    let picture = div().class("illustration").children(widgets::level_picture(shell, &link.level, 1.0));
    let choices = div().class("choices").children((
        widgets::maybe(summary),
        play,
        widgets::maybe(watch),
        widgets::maybe(has_moves.then(review)),
    ));
    let body = div().attr("data-game", game.name()).children(widgets::panel(link.name.clone(), (picture, choices)));
    widgets::page("link", widgets::top_bar(shell, &Route::Home, title), body)
}
