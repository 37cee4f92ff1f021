//! What moves and finished games count towards. All of it is stored with the move, before any of it is shown.

use tilefair_levels::Purpose;
use tilefair_runtime::contest::Contest;
use tilefair_runtime::{Feat, Finish, Origin, Standing};

use super::Play;
use crate::app::app;
use crate::{calendar, leaders, storage};

impl Play {
    pub(super) fn standing_of(self, origin: &Origin) -> Standing {
        origin
            .standing_key(self.game)
            .map(|key| app().progress.with_untracked(|progress| progress.level(&key)))
            .unwrap_or_default()
    }

    /// The best result of this level or way to play, where it has one.
    pub(super) fn best(self) -> Option<i64> {
        let key = self.origin.with(|origin| origin.as_ref()?.standing_key(self.game));
        let preset = self.preset().filter(|preset| preset.purpose != Purpose::Run);
        // A best that has just been set is kept from the player until the move that set it has been seen.
        let is_spoiler = self.has_ended() && !self.finished.get();
        let best = app()
            .progress
            .with(|progress| key.map_or_else(|| progress.best(&preset?.key()), |key| progress.level(&key).best));
        best.filter(|_| !is_spoiler)
    }

    pub(super) fn contest(self) -> Option<Contest> {
        self.origin.with_untracked(|origin| Contest::of(self.game, origin.as_ref()?))
    }

    pub(super) fn count_move(self, feats: &[Feat]) {
        let earned = app().count(|statistics, writer| statistics.credit_move(writer, self.game, feats));
        self.earned.update_silent(|unseen| unseen.extend(earned));
    }

    /// Called on every change to the game.
    pub(super) fn count_result(self) {
        let (Some(origin), Some(outcome)) = (self.origin.get_clone_untracked(), self.read(|stage| stage.outcome()))
        else {
            return;
        };
        if let Some(key) = origin.standing_key(self.game).filter(|_| outcome.assisted && origin.is_ranked()) {
            app().change_progress(|progress| progress.level_mut(&key).helped = true);
        }
        if !outcome.status.has_ended() {
            return self.new_best.set(false);
        }
        let finish = Finish {
            game: self.game,
            origin: &origin,
            outcome,
            is_first: !self.counted.replace(true),
            today: calendar::today(),
        };
        let is_best = app().change_progress(|progress| progress.credit(finish));
        if is_best {
            self.new_best.set(true);
        }
        // A finished game that is only being looked at again is not offered again, as its entry may have been deleted.
        if let Some(contest) = self.contest().filter(|_| finish.is_first || is_best)
            && let Some(save) = self.read(|stage| stage.save(origin.clone()))
        {
            leaders::offer(contest, save, outcome);
        }
        let progress = app().progress.get_clone_untracked();
        let earned = app().count(|statistics, writer| statistics.credit_finish(writer, finish, &progress));
        self.earned.update_silent(|unseen| unseen.extend(earned));
        storage::ask_to_persist();
    }
}
