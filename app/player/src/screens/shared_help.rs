//! Watching or reviewing a link's game. If that is a daily or a weekly board, it is help with the player's own tries at it.

use tilefair_contest::Contest;
use tilefair_lazy::lazy;
use tilefair_levels::Level;
use tilefair_module::Games;
use tilefair_session::NamedDaily;

use crate::context::Context;
use crate::dialog::{Dialog, Question};
use crate::message::LinkMessage;
use crate::progress::LevelProgress;
use crate::text::{review_screen, sharing};

/// Whether the game may be shown now. Where that would be help, the player is asked first, and the answer is noted.
#[lazy(links, extra)]
pub(super) fn may_show(context: &mut Context, level: &Level, message: LinkMessage) -> bool {
    let key = contest_of(context.games, level).map(LevelProgress::contest_key);
    let Some(key) = key.filter(|key| !context.progress().level(key).helped) else { return true };
    let (title, words, accept, on_accept) = match message {
        LinkMessage::Watch => {
            (sharing::ask_to_watch(), sharing::watching_is_help(), sharing::watch(), LinkMessage::AcceptWatch)
        }
        LinkMessage::Review => {
            (review_screen::ask_title(), review_screen::ask_ranked(), review_screen::open(), LinkMessage::AcceptReview)
        }
        _ => {
            context.records.change_progress(|progress| progress.level_mut(&key).helped = true);
            return true;
        }
    };
    let (words, on_accept) = (words.to_owned(), Box::new(on_accept.into()));
    context.dialogs.show(Dialog::Question(Question { title, words, accept, is_destructive: false, on_accept }));
    false
}

fn contest_of(games: Games, level: &Level) -> Option<Contest> {
    if let Some(named) = NamedDaily::of(level) {
        return Some(Contest::daily(level.game(), named.date));
    }
    let week = level.about.id.as_deref()?.split_once('/')?.1.parse().ok()?;
    games[level.game()]
        .info
        .presets
        .iter()
        .find_map(|preset| Contest::weekly(preset, week).filter(|_| preset.weekly(&games, week).hash() == level.hash()))
}
