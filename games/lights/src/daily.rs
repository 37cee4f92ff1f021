//! The recipes of the daily puzzle. **Frozen:** recorded hashes pin every level that they make.

use tilefair_analysis::daily::{Dailies, DailyDraft, DailyRecipe};
use tilefair_core::{Game, Revision, Value};
use tilefair_levels::calendar::Date;
use tilefair_levels::{Level, Referee};

use crate::bots::{LightsBots, fewest_taps};
use crate::info::SECOND_REVISION_FROM;
use crate::rules::Lights;

const FIRST: DailyRecipe = DailyRecipe {
    number: 1,
    first_day: Date::FIRST,
    revision: Revision::FIRST,
    make,
    fallback: include_str!("../campaign/001.toml"),
};

impl Dailies for LightsBots {
    const RECIPES: &[DailyRecipe] =
        &[FIRST, DailyRecipe { number: 2, first_day: SECOND_REVISION_FROM, revision: Revision(2), ..FIRST }];
}

/// The moves to spare run out through the week.
fn make(mut draft: DailyDraft) -> Option<Level> {
    let taps = fewest_taps(draft.level()?.setup::<Lights>().ok()?.board)?;
    draft.keys.put("moves", taps.len() as u32 + 6 - draft.day as u32);
    let solution = taps.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let mut referee = Referee::<Lights>::start(&draft.level()?).ok()?;
    referee.play_line(&solution).ok()?;
    let best = referee.game().score()?;
    draft.keys.put("stars", Value::list([best - 2, best]));
    draft.keys.put("solution", solution);
    draft.level()
}
