//! A bound on the work of opening a pack, in which a few bytes can ask for a board that is slow to make.

use tilefair_core::{Fault, Item, Keys};

use crate::{Catalog, LevelReader};

/// In units of about a microsecond. It is a limit of the format, so it may be raised but never lowered.
const MOST_WORK: u64 = 2_500_000;

/// Refuses a pack's levels, before any is generated, if generating them all would keep its reader waiting.
pub(crate) fn check(levels: &[Item], games: &dyn Catalog) -> Result<(), Fault> {
    let work = |level: &Keys| (LevelReader::named_in(level, games)?.generation_cost)(level);
    let mut so_far = 0;
    let too_much = levels.iter().find(|level| {
        so_far += level.table("level").and_then(work).unwrap_or(0);
        so_far > MOST_WORK
    });
    too_much.map_or(Ok(()), |level| Err(Fault::new(level.line, ADVICE)))
}

const ADVICE: &str = "this pack is past the limit on levels that are slow to generate; \
                      split it here, or write out their `board` and `target` as `tilefair new` does";
