//! What a move and a finished game count towards.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tilefair_core::{GameId, Status};
use tilefair_levels::calendar::Date;
use tilefair_levels::{Preset, Purpose};
use tilefair_module::Games;
use tilefair_session::{GameResult, Origin, StatEvent};

use super::statistics::Statistics;
use crate::campaign::{Campaign, CampaignSummary};
use crate::progress::{LevelProgress, Progress};
use crate::streak::Streak;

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

/// What of one game has been counted, so that nothing that is undone and done again counts twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Counted {
    /// Drawn at its first move, and the same in every copy of the game.
    pub id: Option<u64>,
    /// The most moves that have stood at once.
    pub moves: usize,
    /// The names of its events.
    pub(super) events: BTreeSet<String>,
    pub is_won: bool,
}

impl Counted {
    pub fn has_had(&self, event: &str) -> bool {
        self.events.contains(event)
    }

    /// Takes in what was counted of another copy of the same game.
    pub(super) fn merge(&mut self, other: &Counted) {
        self.moves = self.moves.max(other.moves);
        self.events.extend(other.events.iter().cloned());
        self.is_won |= other.is_won;
    }
}

/// A move in place of one that was undone adds only events of a kind that its game has not had, and a game that
/// has been won adds none. Any move may set a peak. `number` counts from 1.
pub(super) fn credit_move(
    statistics: &mut Statistics,
    writer: &str,
    (games, game, today): (Games, GameId, Date),
    (number, events): (usize, &[StatEvent]),
    counted: &mut Counted,
) {
    let is_further = number > counted.moves && !counted.is_won;
    counted.moves = counted.moves.max(number);
    for &(name, amount) in events.iter().filter(|(_, amount)| *amount > 0) {
        if (!counted.is_won && counted.events.insert(name.to_owned())) || is_further {
            statistics.note(writer, name, amount);
            statistics.missions.note(games, writer, today, (name, amount));
        }
        statistics.reach(name, amount);
    }
    statistics.note(writer, &Statistics::of_game(game, "moves"), is_further.into());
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
    /// False if it had been won before.
    pub is_first_win: bool,
    pub today: Date,
    /// Whether it is a daily that was being played on its own day a short while ago.
    pub ran_past_midnight: bool,
}

impl FinishedGame<'_> {
    /// Says whether it is a new best. Crediting the same game twice changes nothing more.
    pub fn credit_progress(self, games: Games, progress: &mut Progress, writer: &str) -> bool {
        if let Origin::Preset { id, round } = self.origin {
            return games[self.game]
                .info
                .preset(id)
                .is_some_and(|preset| self.credit_preset(preset, *round, progress, writer));
        }
        let Some(key) = progress_key(self.game, self.origin) else { return false };
        let level = progress.level_mut(&key);
        if !self.result.is_success() {
            level.losses = level.losses.saturating_add(self.is_first.into());
            return false;
        }
        // A daily is never dealt before its day, so one that is dated after today was begun further east.
        level.on_time |= matches!(*self.origin, Origin::Daily { date } if date >= self.today || self.ran_past_midnight);
        if matches!(self.origin, Origin::Campaign { .. }) {
            level.note_edition();
        }
        level.succeed(self.result)
    }

    fn credit_preset(self, preset: &Preset, round: u32, progress: &mut Progress, writer: &str) -> bool {
        let GameResult { status, score, moves, .. } = self.result;
        match (preset.purpose, score) {
            (Purpose::Run, _) if status == Status::Won => {
                progress.offer_best(writer, &preset.key(), round.into());
                false
            }
            (Purpose::Score | Purpose::Win, Some(score))
                if self.result.is_success() && self.result.is_unaided() && moves > 0 =>
            {
                progress.offer_best(writer, &preset.key(), score) && score > 0
            }
            _ => false,
        }
    }

    /// `progress` has already been credited.
    pub fn credit_statistics(self, games: Games, statistics: &mut Statistics, writer: &str, progress: &Progress) {
        let FinishedGame { game, result, is_first, is_first_win, today, .. } = self;
        let won = u64::from(is_first_win && result.status == Status::Won);
        statistics.note(writer, &Statistics::of_game(game, "played"), is_first.into());
        statistics.note(writer, &Statistics::of_game(game, "won"), won);
        statistics.note(writer, "all_wins", won);
        statistics.reach("all_days_running", Streak::of(progress, today).days as u64);
        statistics.reach("all_dailies", games.ids().map(|game| progress.dailies_done(game) as u64).sum());
        statistics.reach(&Statistics::of_game(game, "levels"), CampaignSummary::of(progress, game.name()).done as u64);
    }
}
