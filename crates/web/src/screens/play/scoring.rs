//! What a finished game counts towards.

use sycamore::prelude::*;
use tilefair_core::Status;
use tilefair_levels::Purpose;
use tilefair_runtime::Origin;

use super::Play;
use crate::app::app;

impl Play {
    /// The best score of this way to play, where it has one.
    pub(super) fn best(self) -> Option<i64> {
        let preset = self.preset().filter(|preset| preset.purpose != Purpose::Run)?;
        // A best that has just been set is kept from the player until the move that set it has been seen.
        let is_spoiler = self.new_best.get() && !self.finished.get();
        app().progress.with(|progress| progress.best(&preset.key())).filter(|_| !is_spoiler)
    }

    /// Stores the result, if the game has just ended. It runs with the move, before any of it is shown.
    pub(super) fn count_result(self) {
        let (Some(preset), Some(outcome)) = (self.preset(), self.read(|stage| stage.outcome())) else { return };
        let value = match (preset.purpose, outcome.status, self.origin.get_clone_untracked()) {
            (_, Status::Playing, _) => return self.new_best.set(false),
            (Purpose::Run, Status::Won, Some(Origin::Preset { round, .. })) => Some(round.into()),
            (Purpose::Score | Purpose::Win, Status::Won | Status::Over, _) if !outcome.assisted => outcome.score,
            _ => None,
        };
        let Some(value) = value else { return };
        batch(|| {
            if app().change_progress(|progress| progress.offer_best(&preset.key(), value))
                && preset.purpose != Purpose::Run
            {
                self.new_best.set(value > 0);
            }
        });
    }
}
