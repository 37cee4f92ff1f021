//! What the tools for level makers need to know of Bubbles.

use tilefair_analysis::LevelDesign;
use tilefair_analysis::check::Layout;
use tilefair_levels::Level;

use crate::bots::BubblesBots;
use crate::rules::{Bubble, Bubbles, Cover};

impl LevelDesign for BubblesBots {
    /// Covers count, but not a chameleon's second colour, which swapping colours would change.
    fn layout(level: &Level) -> Option<Layout> {
        let board = level.setup::<Bubbles>().ok()?.board;
        let kind = |cover: Cover| if matches!(cover, Cover::Chameleon(_)) { '~' } else { cover.letter() };
        let cell = |cell| [board.get(cell).map_or('.', Bubble::letter), board.cover(cell).map_or('.', kind), '.'];
        let rows = (0..board.occupied().height()).map(|row| board.layout().row(row).map(cell).collect());
        Layout::of_grids(level.game(), rows.collect())
    }
}
