//! Moves, as values and as text.

use std::fmt;
use std::str::FromStr;

use tilefair_core::{BadMove, BoosterText, Cell};

use super::{Angle, Booster};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Shoot(Angle),
    /// Exchanges the loaded bubble with the next. It uses up no shot.
    Swap,
    Boost(Booster),
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the launcher turns at most {max_degrees} degrees from the vertical")]
    TooWide { max_degrees: u8 },
    #[error("there is no bubble in view at {0} to hit")]
    NothingToHit(Cell),
    #[error("a rainbow is loaded already")]
    RainbowLoaded,
    #[error("this level has no time limit")]
    NoTimeLimit,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Shoot(angle) => angle.fmt(out),
            Move::Swap => out.write_str("swap"),
            Move::Boost(booster) => booster.text().fmt(out),
            Move::TimeUp => out.write_str("timeup"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        match text.to_ascii_lowercase().as_str() {
            "swap" => Ok(Move::Swap),
            "timeup" => Ok(Move::TimeUp),
            other => Angle::parse(other)
                .map(Move::Shoot)
                .or_else(|| BoosterText::parse(other).and_then(Booster::from_text).map(Move::Boost))
                .ok_or(BadMove { examples: "`up`, `l12.5`, `r30` (in steps of 0.5) or `swap`" }),
        }
    }
}
