//! Snow's dailies: slides that lengthen through the week, and leaps on Wednesday and Saturday.
//!
//! **Frozen:** recorded hashes pin every level that it makes.

use crate::rules::Snow;
use tilefair_bots::Effort;

use crate::bots::SnowBots;
use tilefair_analysis::daily::DailyDraft;
use tilefair_analysis::solve;
use tilefair_levels::{Level, Referee};

/// The name, mode, width, height and par of each weekday.
const DAYS: [(&str, &str, u8, u8, u32); 7] = [
    ("Garden path", "slide", 6, 6, 5),
    ("Village lane", "slide", 6, 8, 7),
    ("Stepping stones", "leap", 7, 8, 3),
    ("Forest track", "slide", 7, 8, 9),
    ("Frozen river", "slide", 7, 9, 11),
    ("Long leaps", "leap", 9, 10, 5),
    ("Mountain pass", "slide", 8, 9, 13),
];

/// Hundreds of times what a proof takes, so that no change to the solver decides which board is offered.
const NODES: u64 = 2_000_000;

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let (name, mode, width, height, par) = DAYS[draft.day as usize];
    draft.keys.put("name", name);
    draft.keys.put("mode", mode);
    draft.keys.put("width", width);
    draft.keys.put("height", height);
    draft.keys.put("par", par);
    let scrambled = draft.level()?;
    let best = solve::<SnowBots>(&Referee::<Snow>::start(&scrambled).ok()?, &Effort::nodes(NODES));
    let fewest = Some(best.moves.len() as u32).filter(|&fewest| best.optimal && fewest + 1 >= par)?;
    draft.keys = scrambled.to_keys();
    draft.keys.put("par", fewest);
    draft.keys.put("proved", true);
    draft.keys.put("solution", best.line());
    draft.level()
}
