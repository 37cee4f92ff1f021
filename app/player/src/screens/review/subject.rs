//! The game that is being reviewed, and playing on from any move of it.

use serde::{Deserialize, Serialize};
use tilefair_core::{BoosterText, GameId, Status};
use tilefair_session::{DecodeError, GameResult, MoveLog, Origin, Replay, Save};

use crate::context::Context;
use crate::message::ReviewSubject;
use crate::route::Route;
use crate::saves::{SaveSlot, SavedGame};

/// What the tab keeps, so that a reload finds the review again.
#[derive(Serialize, Deserialize)]
struct Kept {
    title: String,
    replay: Replay,
    address: String,
    origin: Origin,
    is_for_the_record: bool,
}

impl ReviewSubject {
    /// The one that has just been asked for, or else the one that this tab last showed.
    pub(super) fn take(context: &mut Context, game: GameId) -> Option<ReviewSubject> {
        if let Some(ReviewSubject { title, level, log, slot, origin, is_for_the_record }) =
            context.review_subject.as_deref().cloned()
        {
            let (address, replay) = (Route::Play(level.game(), slot).to_string(), log.into_replay(&level));
            let kept = Kept { title, replay, address, origin, is_for_the_record };
            context.memory.keep_review(&serde_json::to_string(&kept).unwrap_or_default());
            return context.review_subject.as_deref().filter(|_| level.game() == game).cloned();
        }
        let Kept { title, replay, address, origin, is_for_the_record } =
            serde_json::from_str(&context.memory.review()?).ok()?;
        let Route::Play(_, slot) = Route::parse(&address, context.games) else { return None };
        let level = replay.level(&context.reader(game)).ok()?;
        Some(ReviewSubject { title, level, log: replay.log(), slot, origin, is_for_the_record })
    }

    /// Its first moves, up to the time of the last of them.
    pub(super) fn opening(&self, moves: usize) -> MoveLog {
        let moves = self.log.moves[..moves.min(self.log.moves.len())].to_vec();
        MoveLog { clock: moves.last().map_or(0, |(at, _)| *at), moves }
    }

    /// Saves its first moves as an assisted game, and goes to it. A game in progress there is kept as a conflict save.
    pub(super) fn try_from(&self, context: &mut Context, moves: usize, end: GameResult) -> Result<(), DecodeError> {
        let (game, options) = (self.level.game(), context.settings.display());
        let stage = context.games[game].view().watch(self.level.clone(), &self.opening(moves), moves, &options)?;
        let mut origin = self.origin.clone();
        if let Origin::Campaign { guided, .. } = &mut origin {
            *guided = false;
        }
        // Winning a won game again from its last move is no new win.
        let save =
            Save { assisted: true, counted: matches!(end.status, Status::Won | Status::Over), ..stage.save(origin) };
        let mut saved = SavedGame::from(save);
        // Its boosters have been paid for once.
        let used = saved.replay.moves.iter().filter_map(|(_, made)| Some(BoosterText::parse(made)?.name.to_owned()));
        saved.notes.boosters = used.collect();
        SaveSlot::new(self.slot.place(game)).put(&context.device.storage, &saved);
        context.go(Route::Play(game, self.slot.clone()));
        Ok(())
    }
}
