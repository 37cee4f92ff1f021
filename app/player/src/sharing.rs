//! What is offered when a level or a game is shared.

use tilefair_lazy::lazy;
use tilefair_levels::Level;
use tilefair_module::Games;
use tilefair_scene::Stage;
use tilefair_session::{Link, Origin};

use crate::dialog::{Dialog, ShareOffer};
use crate::text::sharing as text;

/// A link to a level alone.
#[lazy(menus, extra)]
pub(crate) fn offer_level(games: Games, level: Level) -> Dialog {
    let words = text::invitation(games[level.game()].info.title());
    let fragment = Link::of_level(&level).to_fragment();
    Dialog::Share(Box::new(ShareOffer { level, game: None, words, fragment }))
}

/// A result's card, and a link to its replay.
#[lazy(menus, extra)]
pub(crate) fn offer_game(games: Games, stage: &dyn Stage, origin: &Origin, title: String) -> Dialog {
    let (level, result) = (stage.level().clone(), stage.result());
    let game = games[level.game()].info.title();
    let boast = match result.score {
        Some(score) => text::boast_score(game, tilefair_text::number(score)),
        None if !result.is_success() => text::invitation(game),
        None => text::boast_moves(tilefair_text::number(result.moves as i64), game),
    };
    let boast = if result.boosted { text::boast_boosted(boast) } else { boast };
    let words = if result.assisted { text::boast_assisted(boast) } else { boast };
    let link = match origin {
        Origin::Daily { .. } => Link::of_daily(games[level.game()].rules(), &level, stage.log(), result.assisted),
        _ => Link::of_game(&level, stage.log(), result.assisted),
    };
    let fragment = link.to_fragment();
    Dialog::Share(Box::new(ShareOffer { level, game: Some((title, result)), words, fragment }))
}
