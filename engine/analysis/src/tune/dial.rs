//! The one key that makes a level easier or harder, and the setting at which the casual bot wins as often as asked.

use tilefair_bots::{Strategy, Watch};
use tilefair_core::{Fault, Keys, Status};
use tilefair_games::GameId;

use crate::contract::{BAND_RUNS, band_runs};
use crate::{BOT_SECONDS_A_MOVE, Difficulty, Level, Outcome};

/// A level that needs more than this is too long to be a pleasure.
const MOST_MOVES: i64 = 99;
const MOST_SECONDS: i64 = 300;
const HIGHEST_TARGET: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    Moves,
    Seconds,
    Target,
}

impl Dial {
    pub fn of(level: &Level) -> Option<Dial> {
        match level.game() {
            GameId::Stars => (level.mode() == Some("challenge")).then_some(Dial::Target),
            _ if level.written().get("seconds").is_some() => Some(Dial::Seconds),
            _ => Some(Dial::Moves),
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Dial::Moves => "moves",
            Dial::Seconds => "seconds",
            Dial::Target => "target",
        }
    }

    /// The bot pays no heed to the dial, so one set of runs with it out of the way shows what every setting would do.
    pub fn setting<G: Strategy>(
        self,
        level: &Level,
        difficulty: Difficulty,
        percent: u8,
        watch: &dyn Watch,
    ) -> Result<i64, Fault> {
        let mut open = Keys::default();
        open.put(self.key(), self.widest());
        let runs = band_runs::<G>(&level.with_keys(&open)?, watch)?;
        let needs: Vec<i64> = runs.iter().filter_map(|run| self.need(run)).collect();
        let miss = |&setting: &i64| {
            let wins = needs.iter().filter(|&&need| self.ease(need) <= self.ease(setting)).count() as u32;
            (!difficulty.admits(wins, 0), (100 * wins).abs_diff(u32::from(percent) * BAND_RUNS))
        };
        let setting = needs.iter().copied().min_by_key(miss);
        setting.ok_or_else(|| Fault::new(None, format!("the casual bot never wins, whatever `{}` is", self.key())))
    }

    fn widest(self) -> i64 {
        match self {
            Dial::Moves => MOST_MOVES,
            Dial::Seconds => MOST_SECONDS,
            Dial::Target => HIGHEST_TARGET,
        }
    }

    /// The hardest round setting at which this run would have won.
    fn need(self, run: &Outcome) -> Option<i64> {
        let moves = (run.status == Status::Won).then_some(run.moves.max(1));
        match self {
            Dial::Moves => moves.map(i64::from),
            Dial::Seconds => moves.map(|moves| (moves * BOT_SECONDS_A_MOVE).next_multiple_of(5).into()),
            Dial::Target => run.score.map(|score| score / 10 * 10).filter(|&target| target > 0),
        }
    }

    /// Orders settings from the hardest.
    fn ease(self, setting: i64) -> i64 {
        if self == Dial::Target { -setting } else { setting }
    }
}
