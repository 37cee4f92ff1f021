//! What a move did, in the order that it happened.

use tilefair_core::{Cell, Colour, Status};

use super::{Block, Booster, Cells, Lines, Placement, Pose};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece left its slot and filled these cells with blocks of its colour.
    Placed {
        placement: Placement,
        pose: Pose,
        cells: Cells,
        colour: Colour,
        points: u32,
    },
    /// Full lines cleared, all at once. `blocks` lists each block that went, in reading order, gems included, and
    /// `cracked` the whole crates that stay. `streak` counts this clear, and `points` is already multiplied by it.
    Cleared {
        lines: Lines,
        blocks: Vec<(Cell, Block)>,
        gems: Cells,
        cracked: Cells,
        streak: u32,
        points: u32,
    },
    /// A booster was used. `blocks` went and `cracked` stay, as in a clear.
    Boosted {
        booster: Booster,
        blocks: Vec<(Cell, Block)>,
        cracked: Cells,
    },
    /// The clear left the board empty.
    Emptied {
        points: u32,
    },
    /// A third placement in a row cleared nothing, which ended a streak of this length.
    StreakEnded {
        length: u32,
    },
    /// These fuses reached 0, which ends the game.
    FusesRanOut {
        cells: Cells,
    },
    /// A new hand arrived, slot by slot.
    Dealt {
        hand: [Pose; 3],
    },
    Ended(Status),
}

impl Event {
    /// What it added to the score.
    pub fn points(&self) -> u32 {
        match *self {
            Event::Placed { points, .. } | Event::Cleared { points, .. } | Event::Emptied { points } => points,
            _ => 0,
        }
    }
}
