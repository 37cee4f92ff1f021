//! What the tools for level makers need to know of Blocks.

use tilefair_analysis::{Layout, LevelDesign};
use tilefair_core::Game;
use tilefair_levels::{Level, Referee};

use crate::bots::BlocksBots;
use crate::rules::Blocks;

impl LevelDesign for BlocksBots {
    fn layout(level: &Level) -> Option<Layout> {
        Layout::of_outline(level.game(), &Referee::<Blocks>::start(level).ok()?.game().rows())
    }
}
