//! What happens in a move, in the order that it happens.

use tilefair_core::{Cell, Colour, Status};

use super::{Booster, Piece, Placed, Power};

/// A piece's journey. All the shifts of one event happen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub from: Cell,
    pub to: Cell,
    pub piece: Piece,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A group popped from the tapped cell. `combo` counts the pops before it in the chain, and stays 0 in a scoring
    /// that has none.
    Popped { origin: Cell, colour: Colour, cells: Vec<Cell>, combo: u32, points: i64 },
    /// The pop thawed the frost on these stars.
    Thawed { cells: Vec<Cell> },
    /// The pop broke these meteors.
    Broke { cells: Vec<Cell> },
    /// The pop earned a power-up, of which `held` are now in hand.
    Earned { power: Power, held: u8 },
    /// A Bomb or a Colour Bomb was spent.
    Blasted { power: Power, origin: Cell, pieces: Vec<Placed>, points: i64 },
    /// A booster removed these pieces.
    Boosted { booster: Booster, pieces: Vec<Placed>, points: i64 },
    /// A Shuffle was spent. Every star without frost is listed, even one that stays where it is.
    Shuffled { shifts: Vec<Shift> },
    /// These moons have nothing left under them, and drop out through the bottom row as the other pieces fall.
    Landed { cells: Vec<Cell>, points: i64 },
    /// Pieces fell straight down.
    Fell { shifts: Vec<Shift> },
    /// Empty columns closed, and these pieces moved left.
    Closed { shifts: Vec<Shift> },
    /// Every piece moved up one, and `row` entered the bottom row from below.
    Rose { shifts: Vec<Shift>, row: Vec<Placed> },
    /// A row was due, but these cells of the top row were in its way. Nothing moved.
    Overflowed { cells: Vec<Cell> },
    /// An exhausted board's last pieces were `swept` away, and a full board of `stars` took their place.
    Dealt { swept: Vec<Placed>, stars: Vec<Placed> },
    /// A chain of this many pops ended.
    ComboEnded { pops: u32 },
    /// A board's closing bonus, or the penalty for the pieces `left`, which stay on it.
    Reckoned { points: i64, left: Vec<Placed> },
    /// A win in `moons` paid for the pops that it did not need.
    Spared { points: i64 },
    /// Always the last event of a game.
    Ended { status: Status, ending: Ending },
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Emptied,
    TargetReached,
    MoonsDown,
    /// A board of `galaxy` ended under its total.
    ShortOfTotal,
    NoGroupLeft,
    OutOfMoves,
    OutOfTime,
    Overflow,
}

impl Event {
    /// The time that the clocks allow for showing this event.
    pub fn nominal_millis(&self) -> u32 {
        const PER_CELL: u32 = 80;
        const LONGEST_SLIDE: u32 = 400;
        match self {
            Event::Popped { .. } | Event::Rose { .. } | Event::Landed { .. } => 250,
            Event::Blasted { .. } | Event::Boosted { .. } => 350,
            Event::Shuffled { .. } => 500,
            Event::Dealt { .. } => 700,
            Event::Fell { shifts } | Event::Closed { shifts } => {
                let farthest = shifts.iter().map(|shift| shift.from.steps_to(shift.to)).max();
                (farthest.unwrap_or(0) * PER_CELL).min(LONGEST_SLIDE)
            }
            _ => 0,
        }
    }
}
