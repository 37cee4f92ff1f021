//! What a move and a finished game count towards.

use tilefair_core::{GameId, Status};
use tilefair_levels::calendar::Date;
use tilefair_levels::{Preset, Purpose};
use tilefair_module::Games;
use tilefair_session::{GameResult, Origin, StatEvent};

use super::statistics::Statistics;
use crate::campaign::{Campaign, CampaignSummary};
use crate::progress::{LevelProgress, Progress};

/// The key of the [`LevelProgress`] that a game from this origin counts towards.
pub(crate) fn progress_key(game: GameId, origin: &Origin) -> Option<String> {
    match origin {
        Origin::Campaign { campaign, id, .. } => Some(Campaign::level_key(campaign, id)),
        Origin::Daily { date } => Some(LevelProgress::daily_key(game, *date)),
        Origin::Weekly { preset, week } => Some(LevelProgress::weekly_key(game, preset, *week)),
        Origin::Preset { .. } | Origin::Opened { .. } | Origin::Shared { .. } => None,
    }
}

/// Whether everyone plays the same board for a rank.
pub(crate) fn is_ranked(origin: &Origin) -> bool {
    matches!(origin, Origin::Daily { .. } | Origin::Weekly { .. })
}

pub(super) fn credit_move(statistics: &mut Statistics, writer: &str, games: Games, game: GameId, events: &[StatEvent]) {
    events.iter().for_each(|&(name, amount)| statistics.note(writer, name, amount));
    statistics.note(writer, &Statistics::of_game(game, "moves"), 1);
    let tried = games.ids().filter(|&game| statistics.total(&Statistics::of_game(game, "moves")) > 0).count();
    statistics.reach("all_games_tried", tried as u64);
}

#[derive(Clone, Copy, Debug)]
pub struct FinishedGame<'a> {
    pub game: GameId,
    pub origin: &'a Origin,
    pub result: GameResult,
    /// False if it had ended before, and was undone and ended again.
    pub is_first: bool,
    pub today: Date,
}

impl FinishedGame<'_> {
    /// Says whether it is a new best. Crediting the same game twice changes nothing more.
    pub fn credit_progress(self, games: Games, progress: &mut Progress) -> bool {
        if let Origin::Preset { id, round } = self.origin {
            return games[self.game].info.preset(id).is_some_and(|preset| self.credit_preset(preset, *round, progress));
        }
        let Some(key) = progress_key(self.game, self.origin) else { return false };
        let level = progress.level_mut(&key);
        if !self.result.is_success() {
            level.losses = level.losses.saturating_add(self.is_first.into());
            return false;
        }
        level.on_time |= *self.origin == Origin::Daily { date: self.today };
        level.succeed(self.result)
    }

    fn credit_preset(self, preset: &Preset, round: u32, progress: &mut Progress) -> bool {
        let GameResult { status, score, assisted, moves, .. } = self.result;
        match (preset.purpose, score) {
            (Purpose::Run, _) if status == Status::Won => {
                progress.offer_best(&preset.key(), round.into());
                false
            }
            (Purpose::Score | Purpose::Win, Some(score)) if self.result.is_success() && !assisted && moves > 0 => {
                progress.offer_best(&preset.key(), score) && score > 0
            }
            _ => false,
        }
    }

    /// `progress` has already been credited.
    pub fn credit_statistics(self, games: Games, statistics: &mut Statistics, writer: &str, progress: &Progress) {
        let FinishedGame { game, result, is_first, today, .. } = self;
        let won = u64::from(is_first && result.status == Status::Won);
        statistics.note(writer, &Statistics::of_game(game, "played"), is_first.into());
        statistics.note(writer, &Statistics::of_game(game, "won"), won);
        statistics.note(writer, "all_wins", won);
        let days_running = progress.streak(game, today) as u64;
        statistics.reach(&Statistics::of_game(game, "days_running"), days_running);
        statistics.reach("all_days_running", days_running);
        statistics.reach("all_dailies", games.ids().map(|game| progress.dailies_done(game) as u64).sum());
        statistics.reach(&Statistics::of_game(game, "levels"), CampaignSummary::of(progress, game.name()).done as u64);
    }
}
