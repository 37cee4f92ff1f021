//! What a move did, in the order that it happened.

use tilefair_core::{Cell, Colour, Status};

use super::{Booster, Bubble, Flight, Layout, Shot};

/// Cells are named under the layout of their moment: the one before the move, until an event gives another.
/// Lists of bubbles are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The two waiting bubbles changed places, and are now these.
    Swapped {
        loaded: Shot,
        next: Shot,
    },
    Boosted(Booster),
    /// The loaded bubble flew. A coloured one now rests in the flight's cell, if it has one; a rainbow vanishes as it pops.
    Flew {
        shot: Shot,
        flight: Flight,
    },
    /// The match, the rainbow or the pin that pops next opened these cages, and leaves their bubbles.
    Opened {
        cells: Vec<Cell>,
    },
    /// Bubbles popped, outward from `origin`: the shot's cell, or the bomb's. Each bomb has an event of its own.
    /// A rainbow is not listed among the bubbles, and may have popped none.
    Popped {
        cause: Cause,
        origin: Cell,
        bubbles: Vec<(Cell, Bubble)>,
        points: u32,
    },
    /// Bubbles with no chain to the ceiling fell.
    Dropped {
        bubbles: Vec<(Cell, Bubble)>,
        points: u32,
    },
    /// The bubbles that have just popped or dropped let out the fireflies in these cells.
    Freed {
        cells: Vec<Cell>,
        points: u32,
    },
    /// Every chameleon changed. Each comes with the colour that it has now, and the one that it has next.
    Turned {
        chameleons: Vec<(Cell, [Colour; 2])>,
    },
    /// A tall board's view moved up. No cell's name changes.
    ViewRaised {
        layout: Layout,
    },
    /// The drop was big enough to earn a rainbow, which arrives as `next` in [`Event::Reloaded`].
    RainbowEarned,
    /// The goal is met. The points are for the spare shots of a puzzle, or the bonus of an endless game.
    Cleared {
        spare_shots: u32,
        points: u32,
    },
    /// An endless game swept away its last stones and bombs, raised the ceiling and hung a new board.
    Refilled {
        swept: Vec<(Cell, Bubble)>,
        layout: Layout,
        bubbles: Vec<(Cell, Bubble)>,
    },
    /// Every bubble moved down a row, keeping its column, and `row` came in at the top.
    RowPushed {
        layout: Layout,
        row: Vec<Colour>,
    },
    /// The ceiling came down a row, with all that hangs from it. No cell's name changes.
    CeilingLowered {
        layout: Layout,
    },
    /// The waiting bubble's colour has left the board, so it took another before it was loaded.
    Recoloured {
        from: Colour,
        to: Colour,
    },
    /// A booster made the loaded bubble this one, or took the last of its colour off the board.
    Transformed {
        loaded: Shot,
    },
    /// The waiting bubble moved into the launcher, and a new one arrived behind it.
    Reloaded {
        loaded: Shot,
        next: Shot,
    },
    Ended(Status),
}

/// Why bubbles popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Match,
    Rainbow,
    Bomb,
    Pin,
}

impl Event {
    /// What it added to the score.
    pub fn points(&self) -> u32 {
        match *self {
            Event::Popped { points, .. }
            | Event::Dropped { points, .. }
            | Event::Freed { points, .. }
            | Event::Cleared { points, .. } => points,
            _ => 0,
        }
    }

    /// The nominal time that it keeps the player waiting.
    pub fn millis(&self) -> u32 {
        match self {
            Event::Flew { flight, .. } => flight.millis(),
            Event::Swapped { .. } => 150,
            Event::Popped { .. } | Event::RowPushed { .. } | Event::CeilingLowered { .. } => 250,
            Event::Boosted(_) | Event::Dropped { .. } | Event::ViewRaised { .. } => 300,
            Event::Refilled { .. } => 600,
            _ => 0,
        }
    }
}
