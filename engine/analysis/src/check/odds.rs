//! How often bots win a level, held against its `difficulty` and the rule that a win is no fluke.

use tilefair_bots::Unwatched;
use tilefair_core::{Fault, Game, Named};
use tilefair_levels::{Difficulty, Level, Referee};

use crate::contract::{self, BAND_RUNS, BAND_SLACK, FLUKE_RUNS, FLUKE_WINS};
use crate::{LevelDesign, Remarks, Severity};

pub fn check<S: LevelDesign>(level: &Level) -> Result<Remarks, Fault> {
    let start = Referee::<S::Game>::start(level)?;
    if !S::has_goal(start.game()) {
        return Ok(Remarks::new());
    }
    let mut faults = Vec::new();
    if let Some(claim) = level.about.difficulty.filter(|_| S::par_bands(start.game()).is_none()) {
        faults.extend(outside_band(level, claim, contract::casual_wins::<S>(level, &Unwatched)?));
    }
    // A level with no solution has been warned of already, and proving a fluke takes the expert a hundred games.
    if level.about.solution.is_some() && start.game().has_hidden_chance() && contract::is_fluke::<S>(level)? {
        let cause = format!("a win is a fluke: no bot blind to chance wins {FLUKE_WINS} of {FLUKE_RUNS} runs");
        faults.push(Fault::new(None, cause));
    }
    Ok(faults.into_iter().map(|fault| (Severity::Warning, fault)).collect())
}

fn outside_band(level: &Level, claim: Difficulty, wins: u32) -> Option<Fault> {
    let (name, (least, most)) = (claim.name(), claim.band().into_inner());
    let complaint = format!("is {name}, {least}% to {most}%, but the casual bot wins {wins} of {BAND_RUNS} runs");
    (!contract::admits(claim, wins, BAND_SLACK)).then(|| level.written().fault("difficulty", &complaint))
}
