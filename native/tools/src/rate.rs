//! Rating levels on every core.

use rayon::iter::{ParallelBridge, ParallelIterator};
use tilefair_analysis::{AnyRater, RunSummary, Trial};
use tilefair_bots::{Skill, Watch};
use tilefair_core::Fault;
use tilefair_levels::Level;
use tilefair_registry::analyzer;

use crate::level_files::LocatedLevel;

/// What to measure on each level.
#[derive(Clone, Debug)]
pub struct RatingPlan {
    /// Each bot, and how many games it plays.
    pub bots: Vec<(Skill, u32)>,
    pub max_moves: u32,
    pub vary_seed: bool,
    /// Whether to play a level that has a move limit again, with the limit lifted.
    pub lift_limits: bool,
}

#[derive(Clone, Debug)]
pub struct LevelRating<'a> {
    pub entry: &'a LocatedLevel,
    pub has_goal: bool,
    /// Only the bots that finished a game before the watch said stop.
    pub bots: Vec<BotResults>,
}

#[derive(Clone, Debug)]
pub struct BotResults {
    pub skill: Skill,
    pub as_written: RunSummary,
    /// Games in which no move limit stood in the way, where those were played.
    pub unlimited: Option<RunSummary>,
}

impl RatingPlan {
    /// How many games rating this level takes.
    pub fn games(&self, level: &Level) -> u64 {
        let rounds = 1 + u64::from(self.lifts(level));
        self.bots.iter().map(|&(_, games)| u64::from(games) * rounds).sum()
    }

    fn lifts(&self, level: &Level) -> bool {
        self.lift_limits && level.move_limit().is_some() && has_goal(level)
    }

    /// Rates a level on the current rayon pool, calling `on_game` as each game ends.
    pub fn rate<'a>(
        &self,
        entry: &'a LocatedLevel,
        watch: &dyn Watch,
        on_game: &(dyn Fn() + Sync),
    ) -> Result<LevelRating<'a>, Fault> {
        let (level, mut bots) = (&entry.level, Vec::new());
        for &(skill, games) in &self.bots {
            let run = |lift_limit| {
                let trial = Trial { skill, max_moves: self.max_moves, vary_seed: self.vary_seed, lift_limit };
                summarise(&*analyzer(level.game()).rater(level, trial)?, games, watch, on_game)
            };
            let as_written = run(false)?;
            let unlimited = match level.move_limit() {
                None => Some(as_written.clone()),
                Some(_) => self.lifts(level).then(|| run(true)).transpose()?.filter(|summary| summary.games() > 0),
            };
            bots.extend((as_written.games() > 0).then_some(BotResults { skill, as_written, unlimited }));
        }
        Ok(LevelRating { entry, has_goal: has_goal(level), bots })
    }
}

fn has_goal(level: &Level) -> bool {
    analyzer(level.game()).has_goal(level)
}

/// When stopped early it counts only an unbroken run of games from the first, as short games would be too many.
fn summarise(
    rater: &dyn AnyRater,
    games: u32,
    watch: &dyn Watch,
    on_game: &(dyn Fn() + Sync),
) -> Result<RunSummary, Fault> {
    let play = |number| {
        let run = rater.play(number, watch);
        on_game();
        (!watch.must_stop()).then_some((number, run))
    };
    let numbers = (0..games).take_while(|_| !watch.must_stop());
    let mut played: Vec<_> = numbers.par_bridge().filter_map(play).collect();
    played.sort_unstable_by_key(|&(number, _)| number);
    let unbroken = played.into_iter().zip(0..).take_while(|((number, _), place)| number == place);
    unbroken.map(|((_, run), _)| run).collect()
}
