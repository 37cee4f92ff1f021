//! What a shared link holds: a game to watch or to beat, or a level to play.

use tilefair_core::{GameId, Keys, Status};
use tilefair_lazy::lazy;
use tilefair_levels::Level;
use tilefair_session::{DecodeError, GameResult, Link, MoveLog, Origin};

use super::online;
use super::review::review_shared_game;
use crate::context::Context;
use crate::message::{LinkMessage, Recording, ReviewSubject};
use crate::route::{Route, Slot};
use crate::saves::{SaveSlot, SavedGame};
use crate::text::{app as app_text, sharing as text};

#[derive(Clone)]
pub struct LinkScreen {
    pub name: String,
    pub level: Level,
    /// `None` if the level was shared alone.
    pub result: Option<GameResult>,
    /// How far the game can be trusted.
    pub note: &'static str,
    /// Whether the player has a try at it in progress.
    pub can_continue: bool,
    log: MoveLog,
}

/// `keys` are those of the daily that the link names.
pub(super) fn open_dealt(context: &Context, fragment: &str, keys: Keys) -> Result<LinkScreen, DecodeError> {
    let level = Level::from_keys(keys, &context.games).map_err(|fault| DecodeError::Damaged(fault.to_string()))?;
    open(context, &Link::read(fragment)?.with_daily(&level)?)
}

pub(super) fn open(context: &Context, link: &Link) -> Result<LinkScreen, DecodeError> {
    let games = context.games;
    let session = games.open_link(link)?;
    let level = session.level().clone();
    let title = games[level.game()].info.title();
    let result = Some(session.result()).filter(|result| result.moves > 0);
    let saved = context.can_act().then(|| last_try(context, level.game())).flatten();
    let tried = saved.filter(|saved| saved.is_in_progress() && saved.origin == origin(result));
    let tried = tried.and_then(|saved| saved.replay.level(&context.reader(level.game())).ok());
    Ok(LinkScreen {
        can_continue: tried.is_some_and(|tried| tried.hash() == level.hash()),
        name: level.about.name.as_ref().map_or(title.to_owned(), |name| app_text::pair(title, name)),
        level,
        result,
        note: match result {
            _ if link.assisted => text::replayed_assisted(),
            Some(result) if result.boosted => text::replayed_boosted(),
            _ => text::replayed(),
        },
        log: link.replay.log(),
    })
}

impl LinkScreen {
    /// How its game ended.
    pub fn ending(&self) -> Option<&'static str> {
        Some(match self.result?.status {
            Status::Won => text::ended_won(),
            Status::Lost => text::ended_lost(),
            Status::Over => text::ended_over(),
            Status::Playing => text::not_ended(),
        })
    }

    pub(crate) fn handle(&self, context: &mut Context, message: LinkMessage) {
        let LinkScreen { name, level, result, note, log, .. } = self.clone();
        if matches!(message, LinkMessage::Play | LinkMessage::Continue) {
            online::race_shared_game(context, &level, &log, origin(result) != origin(None));
        }
        match message {
            LinkMessage::Watch => context.watch(Recording { title: name, note: note.to_owned(), level, log, from: 0 }),
            LinkMessage::Review | LinkMessage::AcceptReview => {
                let (slot, origin) = (Slot::Shared, origin(result));
                let subject = ReviewSubject { title: name, level, log, slot, origin, is_for_the_record: false };
                review_shared_game(context, subject, message == LinkMessage::AcceptReview);
            }
            LinkMessage::Play => context.start_level(level, origin(result), Slot::Shared),
            LinkMessage::Continue => context.go(Route::Play(level.game(), Slot::Shared)),
        }
    }
}

#[lazy(actions)]
fn last_try(context: &Context, game: GameId) -> Option<SavedGame> {
    SaveSlot::new(Slot::Shared.place(game)).load(&context.device.storage)
}

/// That of a try at a link with this result.
fn origin(result: Option<GameResult>) -> Origin {
    let to_beat = result.filter(|result| result.score.is_some() || result.is_success()).map(GameResult::merit);
    Origin::Shared { to_beat }
}
