//! How often bots win a level, held against its `difficulty` and the rule that a win is no fluke.

use tilefair_bots::{Strategy, Unwatched};
use tilefair_core::{Fault, Named};
use tilefair_games::GameId;
use tilefair_levels::contract::{self, BAND_RUNS, BAND_SLACK, FLUKE_RUNS, FLUKE_WINS};
use tilefair_levels::{Difficulty, Level, Referee};

use super::{Remarks, Severity};

pub(super) fn check<G: Strategy>(level: &Level) -> Result<Remarks, Fault> {
    let start = Referee::<G>::start(level)?;
    if !start.game().has_goal() {
        return Ok(Remarks::new());
    }
    let mut faults = Vec::new();
    if let Some(claim) = level.about.difficulty.filter(|_| level.game() != GameId::Snow) {
        faults.extend(outside_band(level, claim, contract::casual_wins::<G>(level, &Unwatched)?));
    }
    // A level with no solution has been warned of already, and proving a fluke takes the expert a hundred games.
    if level.about.solution.is_some() && start.game().has_hidden_chance() && contract::is_fluke::<G>(level)? {
        let cause = format!("a win is a fluke: no bot blind to chance wins {FLUKE_WINS} of {FLUKE_RUNS} runs");
        faults.push(Fault::new(None, cause));
    }
    Ok(faults.into_iter().map(|fault| (Severity::Warning, fault)).collect())
}

fn outside_band(level: &Level, claim: Difficulty, wins: u32) -> Option<Fault> {
    let (name, (least, most)) = (claim.name(), claim.band().into_inner());
    let complaint = format!("is {name}, {least}% to {most}%, but the casual bot wins {wins} of {BAND_RUNS} runs");
    (!claim.admits(wins, BAND_SLACK)).then(|| level.written().fault("difficulty", &complaint))
}
