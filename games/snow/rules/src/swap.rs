//! The one move, and when it is legal.

use std::fmt;
use std::str::FromStr;

use tilefair_core::{BadMove, Cell, Named};

use super::{Board, Cells};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The two tiles must share a side.
    #[default]
    Slide,
    /// The two tiles may be anywhere.
    Leap,
}

impl Named for Mode {
    const NAMES: &[(&str, Mode)] = &[("slide", Mode::Slide), ("leap", Mode::Leap)];
}

/// A swap of two tiles. Either order has the same effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

impl Move {
    pub const fn new(from: Cell, to: Cell) -> Move {
        Move { from, to }
    }

    /// The same swap as the list of legal moves spells it.
    pub fn in_reading_order(self) -> Move {
        Move::new(self.from.min(self.to), self.from.max(self.to))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        Cell::parse_pair(text).map(|(from, to)| Move::new(from, to)).ok_or(BadMove { examples: "`c3-c4`" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("a swap needs two different cells")]
    SameCell,
    #[error("the two tiles do not share a side")]
    NotNeighbours,
    #[error("the two tiles are of the same kind")]
    SameKind,
    #[error("{0} holds a boulder or a cabin, which cannot be swapped")]
    Fixed(Cell),
}

impl Mode {
    /// The cells whose tiles may swap with the one at `cell`.
    pub fn partners(self, board: &Board, cell: Cell) -> Cells {
        let Some(tile) = board.tile(cell).filter(|tile| !tile.is_fixed()) else { return Cells::NONE };
        let unlike = board.movable() - board.cells_of(tile);
        match self {
            Mode::Slide => unlike & Cells::only(cell).grown(),
            Mode::Leap => unlike,
        }
    }

    pub(super) fn check(self, board: &Board, swap: Move) -> Result<Move, Refusal> {
        let tile = |cell| board.tile(cell).ok_or(Refusal::OffBoard(cell));
        let alike = tile(swap.from)? == tile(swap.to)?;
        if swap.from == swap.to {
            Err(Refusal::SameCell)
        } else if self == Mode::Slide && !swap.from.shares_side_with(swap.to) {
            Err(Refusal::NotNeighbours)
        } else if let Some(fixed) = (Cells::only(swap.from).with(swap.to) - board.movable()).first() {
            Err(Refusal::Fixed(fixed))
        } else if alike {
            Err(Refusal::SameKind)
        } else {
            Ok(swap.in_reading_order())
        }
    }
}
