//! Moves, as values and as text.

use std::fmt;
use std::str::FromStr;

use tilefair_core::{BadMove, Cell};

use super::Slot;

/// The piece in a slot, with the top-left corner of its bounding box on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub slot: Slot,
    pub corner: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Placement),
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the piece in slot {0} has already been placed")]
    SlotUsed(Slot),
    #[error("the piece would hang over the edge of the board")]
    OffBoard,
    #[error("the piece would cover the block on {0}")]
    Covers(Cell),
    #[error("the piece would cover the gap at {0}")]
    CoversGap(Cell),
    #[error("this level has no time limit")]
    NoTimeLimit,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(Placement { slot, corner }) => write!(out, "{slot}:{corner}"),
            Move::TimeUp => out.write_str("timeup"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        if text.eq_ignore_ascii_case("timeup") {
            return Ok(Move::TimeUp);
        }
        let placement = text.split_once(':').and_then(|(number, cell)| {
            let slot = Slot::ALL.into_iter().find(|slot| slot.to_string() == number)?;
            Some(Placement { slot, corner: Cell::parse(cell)? })
        });
        placement.map(Move::Place).ok_or(BadMove { examples: "`2:c4`: a slot from 1 to 3, then a cell" })
    }
}
