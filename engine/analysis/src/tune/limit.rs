//! The setting of a level's limit at which the casual bot wins as often as asked.

use tilefair_bots::{Strategy, Watch};
use tilefair_core::{Fault, Keys, Status};
use tilefair_levels::{BOT_SECONDS_A_MOVE, Difficulty, Level};

use crate::contract::{BAND_RUNS, admits, band_runs};
use crate::{BotRun, LimitKey};

/// A level that needs more than this is too long to be a pleasure.
const MOST_MOVES: i64 = 99;
const MOST_SECONDS: i64 = 300;
const HIGHEST_TARGET: i64 = 1_000_000_000;

impl LimitKey {
    pub(super) fn key(self) -> &'static str {
        match self {
            LimitKey::Moves => "moves",
            LimitKey::Seconds => "seconds",
            LimitKey::Target => "target",
        }
    }

    /// The bot pays no heed to the limit, so one set of runs with it out of the way shows what every setting would do.
    pub(super) fn setting<S: Strategy>(
        self,
        level: &Level,
        difficulty: Difficulty,
        percent: u8,
        watch: &dyn Watch,
    ) -> Result<i64, Fault> {
        let mut open = Keys::default();
        open.put(self.key(), self.widest());
        let runs = band_runs::<S>(&level.with_keys(&open)?, watch)?;
        let needs: Vec<i64> = runs.iter().filter_map(|run| self.need(run)).collect();
        let miss = |&setting: &i64| {
            let wins = needs.iter().filter(|&&need| self.ease(need) <= self.ease(setting)).count() as u32;
            (!admits(difficulty, wins, 0), (100 * wins).abs_diff(u32::from(percent) * BAND_RUNS))
        };
        let setting = needs.iter().copied().min_by_key(miss);
        setting.ok_or_else(|| Fault::new(None, format!("the casual bot never wins, whatever `{}` is", self.key())))
    }

    fn widest(self) -> i64 {
        match self {
            LimitKey::Moves => MOST_MOVES,
            LimitKey::Seconds => MOST_SECONDS,
            LimitKey::Target => HIGHEST_TARGET,
        }
    }

    /// The hardest round setting at which this run would have won.
    fn need(self, run: &BotRun) -> Option<i64> {
        let moves = (run.status == Status::Won).then_some(run.moves.max(1));
        match self {
            LimitKey::Moves => moves.map(i64::from),
            LimitKey::Seconds => moves.map(|moves| (moves * BOT_SECONDS_A_MOVE).next_multiple_of(5).into()),
            LimitKey::Target => run.score.map(|score| score / 10 * 10).filter(|&target| target > 0),
        }
    }

    /// Orders settings from the hardest.
    fn ease(self, setting: i64) -> i64 {
        if self == LimitKey::Target { -setting } else { setting }
    }
}
