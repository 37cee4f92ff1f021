//! What the tools for level makers need to know of Stars.

use tilefair_analysis::{Layout, LevelDesign, LimitKey};
use tilefair_core::{Game, Named};
use tilefair_levels::{Level, Referee};

use crate::bots::StarsBots;
use crate::rules::{Mode, Stars};

impl LevelDesign for StarsBots {
    fn limit_key(level: &Level) -> Option<LimitKey> {
        (level.mode() == Some(Mode::Challenge.name())).then_some(LimitKey::Target)
    }

    /// Stars settle down and to the left, so the room round them is no part of the puzzle.
    fn layout(level: &Level) -> Option<Layout> {
        let mut rows = Referee::<Stars>::start(level).ok()?.game().rows();
        let width = rows.last()?.trim_end_matches('.').len();
        rows.retain(|row| row.contains(|letter| letter != '.'));
        rows.iter_mut().for_each(|row| row.truncate(width));
        Layout::of_rows(level.game(), &rows)
    }
}
