//! Moves, their text, and why one may be refused.

use std::fmt;
use std::str::FromStr;

use tilefair_core::{BadMove, BoosterText, Cell};

use super::{Booster, Power};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `c4`: pops the group at a cell.
    Pop(Cell),
    /// `bomb:c4`: removes the 3 by 3 block round a cell.
    Bomb(Cell),
    /// `colour:c4`: removes every star of a cell's colour.
    ColourBomb(Cell),
    Shuffle,
    Boost(Booster),
    /// The clock's move when the combo lapses.
    Wait,
    /// The clock's move at the time limit.
    TimeUp,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Pop(cell) => write!(out, "{cell}"),
            Move::Bomb(cell) => write!(out, "bomb:{cell}"),
            Move::ColourBomb(cell) => write!(out, "colour:{cell}"),
            Move::Shuffle => out.write_str("shuffle"),
            Move::Boost(booster) => booster.text().fmt(out),
            Move::Wait => out.write_str("wait"),
            Move::TimeUp => out.write_str("timeup"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let text = text.to_ascii_lowercase();
        let read = match (text.as_str(), text.split_once(':')) {
            ("shuffle", _) => Some(Move::Shuffle),
            ("wait", _) => Some(Move::Wait),
            ("timeup", _) => Some(Move::TimeUp),
            (_, Some(("bomb", cell))) => Cell::parse(cell).map(Move::Bomb),
            (_, Some(("colour", cell))) => Cell::parse(cell).map(Move::ColourBomb),
            (_, Some(_)) => BoosterText::parse(&text).and_then(Booster::from_text).map(Move::Boost),
            (cell, _) => Cell::parse(cell).map(Move::Pop),
        };
        read.ok_or(BadMove { examples: "c4, bomb:c4, colour:c4, shuffle or wait" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("there is no star at {0}")]
    Empty(Cell),
    #[error("the star at {0} touches no other of its colour")]
    Alone(Cell),
    #[error("the star at {0} is frosted: pop a group beside it to thaw it")]
    Frosted(Cell),
    #[error("{0} is a meteor: pop a group beside it to break it")]
    Meteor(Cell),
    #[error("{0} is a moon: clear what is under it to bring it down")]
    Moon(Cell),
    #[error("no {} is held", .0.title())]
    NotHeld(Power),
    #[error("a Bomb at {0} would reach no star")]
    NothingInReach(Cell),
    #[error("no colour has two stars, so a Shuffle cannot make a group")]
    NothingToPair,
    #[error("a booster at {0} would hit nothing")]
    NothingToHit(Cell),
    #[error("this level has no time limit")]
    NoClock,
}
