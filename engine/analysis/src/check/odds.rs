//! How often bots win a level, held against its `difficulty` and the rule that a win is no fluke.

use tilefair_bots::Unwatched;
use tilefair_core::{Fault, Game, Named};
use tilefair_levels::{Difficulty, Level, Referee};

use crate::contract::{self, BAND_RUNS, BAND_SLACK, FLUKE_RUNS, FLUKE_WINS};
use crate::{LevelDesign, Remarks, Severity};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    pub remarks: Remarks,
    /// Of [`BAND_RUNS`], if the level's `difficulty` called for them.
    pub casual_wins: Option<u32>,
}

pub fn check<S: LevelDesign>(level: &Level) -> Result<Odds, Fault> {
    let start = Referee::<S::Game>::start(level)?;
    if !S::has_goal(start.game()) {
        return Ok(Odds::default());
    }
    let (mut faults, mut casual_wins) = (Vec::new(), None);
    if let Some(claim) = level.about.difficulty.filter(|_| S::par_bands(start.game()).is_none()) {
        let wins = *casual_wins.insert(contract::casual_wins::<S>(level, &Unwatched)?);
        faults.extend(outside_band(level, claim, wins));
    }
    // A level with no solution has been warned of already, and proving a fluke takes the expert a hundred games.
    if level.about.solution.is_some() && start.game().has_hidden_chance() && contract::is_fluke::<S>(level)? {
        let cause = format!("a win is a fluke: no bot blind to chance wins {FLUKE_WINS} of {FLUKE_RUNS} runs");
        faults.push(Fault::new(None, cause));
    }
    Ok(Odds { remarks: faults.into_iter().map(|fault| (Severity::Warning, fault)).collect(), casual_wins })
}

fn outside_band(level: &Level, claim: Difficulty, wins: u32) -> Option<Fault> {
    let (name, (least, most)) = (claim.name(), claim.band().into_inner());
    let complaint = format!("is {name}, {least}% to {most}%, but the casual bot wins {wins} of {BAND_RUNS} runs");
    (!contract::admits(claim, wins, BAND_SLACK)).then(|| level.written().fault("difficulty", &complaint))
}
