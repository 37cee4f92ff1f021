//! What moves and finished games count towards. All of it is stored with the move, before any of it is shown.

use tilefair_session::StatEvent;

use super::attempt::Attempt;
use crate::context::Context;
use crate::records::{Badge, FinishedGame, is_ranked};

#[derive(Default)]
pub(super) struct Scoring {
    /// Whether this game's end has been counted.
    pub is_counted: bool,
    pub is_new_best: bool,
    /// Achievements that wait for the move that earned them to be seen.
    unseen: Vec<Badge>,
}

impl Scoring {
    /// Turns to another game. Achievements that have not been seen go on waiting.
    pub fn begin(&mut self, is_counted: bool) {
        (self.is_counted, self.is_new_best) = (is_counted, false);
    }

    pub fn take_achievements(&mut self) -> Vec<Badge> {
        std::mem::take(&mut self.unseen)
    }

    pub fn count_move(&mut self, context: &mut Context, attempt: &Attempt, events: &[StatEvent]) {
        self.unseen.extend(context.records.count_move(attempt.game(), events));
    }

    /// Called on every change to the game.
    pub fn count_result(&mut self, context: &mut Context, attempt: &Attempt) {
        let (origin, result) = (&attempt.origin, attempt.result());
        if let Some(key) = attempt.progress_key().filter(|_| result.assisted && is_ranked(origin)) {
            context.records.change_progress(|progress| progress.level_mut(&key).helped = true);
        }
        if !result.status.has_ended() {
            self.is_new_best = false;
            return;
        }
        let is_first = !std::mem::replace(&mut self.is_counted, true);
        let finished = FinishedGame { game: attempt.game(), origin, result, is_first, today: context.today() };
        let (is_best, earned) = context.records.count_game(finished);
        self.is_new_best |= is_best;
        self.unseen.extend(earned);
        // A finished game that is only being looked at again is not offered again, as its entry may have been deleted.
        if let Some(contest) = attempt.contest(context).filter(|_| is_first || is_best) {
            context.posting.offer(&context.device, contest, attempt.board.stage().save(origin.clone()), result);
        }
        context.device.ask_to_persist();
    }
}
