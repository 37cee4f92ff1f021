//! Moves, as values and as text.

use std::fmt;
use std::str::FromStr;

use tilefair_core::{BadMove, BoosterText, Cell};

use super::{Booster, Slot};

/// The piece in a slot, with the top-left corner of its bounding box on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub slot: Slot,
    pub corner: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Placement),
    Boost(Booster),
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
    #[error("there is no block on {0} to hit")]
    NothingToHit(Cell),
    #[error("this level has no time limit")]
    NoTimeLimit,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(Placement { slot, corner }) => write!(out, "{slot}:{corner}"),
            Move::Boost(booster) => booster.text().fmt(out),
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
        let boost = || BoosterText::parse(&text.to_ascii_lowercase()).and_then(Booster::from_text).map(Move::Boost);
        placement.map(Move::Place).or_else(boost).ok_or(BadMove { examples: "`2:c4`: a slot from 1 to 3, then a cell" })
    }
}
