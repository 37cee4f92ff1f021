//! The measures that the campaign contract holds a level to.

use tilefair_bots::{Skill, Strategy, Unwatched, Watch};
use tilefair_core::{Fault, Status};
use tilefair_levels::{Difficulty, Level};

use crate::{BotRun, LONGEST_TRY, Rater, Trial};

/// A band is measured over the casual bot's runs numbered from 0 up to this.
pub const BAND_RUNS: u32 = 200;
/// How many points a win rate may lie outside its band.
pub const BAND_SLACK: u32 = 5;
/// Where there is hidden chance, a bot must win [`FLUKE_WINS`] of this many runs.
pub const FLUKE_RUNS: u32 = 100;
pub const FLUKE_WINS: u32 = 5;
/// The budget for proving a par: several times what `tilefair new` spends, so that its proofs can be repeated.
pub const PAR_NODES: u64 = 5_000_000;
/// How far the third star's score must lie above the second's.
pub const STAR_GAP_PERCENT: i64 = 15;
/// As many as a phone has room to count.
pub const MOST_GOALS: usize = 4;

/// How often the random bot may win, in per cent of the casual bot's wins.
pub fn blind_percent(difficulty: Option<Difficulty>) -> u32 {
    match difficulty {
        None | Some(Difficulty::Easy) => 60,
        Some(Difficulty::Medium | Difficulty::Hard) => 40,
    }
}

/// The highest score for the second star that leaves [`STAR_GAP_PERCENT`] of its own size below the third.
pub fn highest_second_star(third: i64) -> i64 {
    (100 * third).div_euclid(100 + STAR_GAP_PERCENT * third.signum())
}

/// Whether so many wins in [`BAND_RUNS`] lie within `slack` points of the band.
pub fn admits(difficulty: Difficulty, wins: u32, slack: u32) -> bool {
    let (least, most) = difficulty.band().into_inner();
    let (least, most) = (u32::from(least).saturating_sub(slack), u32::from(most) + slack);
    (least * BAND_RUNS..=most * BAND_RUNS).contains(&(100 * wins))
}

fn rater<S: Strategy>(level: &Level, skill: Skill) -> Result<Rater<'_, S>, Fault> {
    Rater::new(level, Trial { skill, max_moves: LONGEST_TRY, vary_seed: false, lift_limit: false })
}

/// The runs by which a band is measured, on the level as it stands.
pub fn band_runs<S: Strategy>(level: &Level, watch: &dyn Watch) -> Result<Vec<BotRun>, Fault> {
    let rater = rater::<S>(level, Skill::Casual)?;
    (0..BAND_RUNS).map(|number| rater.play(number, watch)).collect()
}

/// How many of the [`band_runs`] are won.
pub fn casual_wins<S: Strategy>(level: &Level, watch: &dyn Watch) -> Result<u32, Fault> {
    Ok(band_runs::<S>(level, watch)?.iter().filter(|run| run.status == Status::Won).count() as u32)
}

/// Whether neither the casual bot nor the expert wins often enough to show that a win is more than luck.
pub fn is_fluke<S: Strategy>(level: &Level) -> Result<bool, Fault> {
    let wins_enough = |skill| {
        let rater = rater::<S>(level, skill)?;
        let is_won = |&number: &u32| rater.play(number, &Unwatched).is_ok_and(|run| run.status == Status::Won);
        Ok::<_, Fault>((0..FLUKE_RUNS).filter(is_won).nth(FLUKE_WINS as usize - 1).is_some())
    };
    Ok(!wins_enough(Skill::Casual)? && !wins_enough(Skill::Expert)?)
}
