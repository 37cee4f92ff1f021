//! The recipes of the daily puzzle. **Frozen:** recorded hashes pin every level that they make.

use tilefair_analysis::daily::{Dailies, DailyDraft, DailyRecipe};
use tilefair_core::Revision;
use tilefair_levels::Level;
use tilefair_levels::calendar::Date;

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
    draft.keys.put("solution", taps.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    draft.level()
}
