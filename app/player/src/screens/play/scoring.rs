//! What moves and finished games count towards. All of it is stored with the move, before any of it is shown.

use tilefair_contest::Seconds;
use tilefair_core::Status;
use tilefair_session::StatEvent;

use super::attempt::Attempt;
use crate::context::Context;
use crate::progress::Progress;
use crate::records::{Badge, EndedGames, FinishedGame, is_ranked};

/// A daily that was played on its day counts for that day if it is won within this long.
const DAILY_GRACE: Seconds = 24 * 3600;

#[derive(Default)]
pub(super) struct Scoring {
    /// Whether this game's end has been counted.
    pub is_counted: bool,
    /// Achievements that wait for the move that earned them to be seen.
    unseen: Vec<Badge>,
    /// The player's progress before this game first counted towards it.
    pub before: Option<Progress>,
}

impl Scoring {
    pub fn take_achievements(&mut self) -> Vec<Badge> {
        std::mem::take(&mut self.unseen)
    }

    pub fn count_move(&mut self, context: &mut Context, attempt: &mut Attempt, events: &[StatEvent]) {
        self.before.get_or_insert_with(|| context.progress().clone());
        attempt.notes.counted.id.get_or_insert_with(|| context.device.random());
        let made = (attempt.result().moves, events);
        let today = context.today();
        let earned = context.records.count_move((attempt.game(), today), made, &mut attempt.notes.counted);
        context.records.finish_missions([today].into_iter());
        self.keep_unseen(context, earned);
    }

    /// A standalone site has no page of achievements, and so announces none.
    fn keep_unseen(&mut self, context: &Context, earned: Vec<Badge>) {
        self.unseen.extend(earned.into_iter().filter(|_| !context.is_standalone));
    }

    /// Called on every change to the game.
    pub fn count_result(&mut self, context: &mut Context, attempt: &mut Attempt) {
        self.before.get_or_insert_with(|| context.progress().clone());
        let (origin, result) = (&attempt.origin, attempt.result());
        if result.assisted {
            note_help(context, attempt);
        }
        if !result.status.has_ended() {
            return;
        }
        let is_first = !std::mem::replace(&mut self.is_counted, true);
        let (now, is_first_win) = (context.device.now, result.status == Status::Won && !attempt.notes.counted.is_won);
        let finished = FinishedGame {
            game: attempt.game(),
            origin,
            result,
            is_first,
            is_first_win,
            today: now.today(),
            ran_past_midnight: attempt
                .notes
                .on_its_day
                .is_some_and(|at| now.unix_seconds < at.saturating_add(DAILY_GRACE)),
        };
        let (is_best, earned) = context.records.count_game(finished, now);
        attempt.notes.counted.is_won |= result.status == Status::Won;
        EndedGames::note(&context.device.storage, &attempt.notes.counted);
        if is_best {
            attempt.notes.best_set = Some(result.merit());
        }
        self.keep_unseen(context, earned);
        // A finished game that is only being looked at again is not offered again, as its entry may have been deleted.
        if let Some(contest) = attempt.contest(context).filter(|_| is_first || is_best || is_first_win) {
            context.posting.offer(&context.device, contest, attempt.board.stage().save(origin.clone()), result);
        }
        context.device.ask_to_persist();
    }
}

/// Help with a ranked board marks every later game of it.
pub(super) fn note_help(context: &mut Context, attempt: &Attempt) {
    if let Some(key) = attempt.progress_key().filter(|_| is_ranked(&attempt.origin)) {
        context.records.change_progress(|progress| progress.level_mut(&key).helped = true);
    }
}
