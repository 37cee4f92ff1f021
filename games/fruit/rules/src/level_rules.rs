//! What a level sets besides its board.

use tilefair_core::{Fault, Keys, Named};

use crate::goals::Goals;
use crate::tile::{Power, Powers};

/// All of a level but its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// New fruit are drawn from this many of [`COLOURS`](crate::COLOURS).
    pub colours: u8,
    pub powers: Powers,
    pub refill: Refill,
    /// The coconuts that wait to take the place of those that leave.
    pub more_coconuts: u8,
    /// What a chest leaves behind.
    pub chest_power: Power,
    pub limit: Limit,
    pub goals: Goals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refill {
    Random,
    /// No new fruit, and no shuffles.
    None,
}

impl Named for Refill {
    const NAMES: &[(&str, Refill)] = &[("random", Refill::Random), ("none", Refill::None)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    None,
    /// `assist` adds one to `moves`.
    Moves {
        moves: u32,
        assist: bool,
    },
    Seconds(u32),
}

impl Limit {
    /// The moves allowed, with any assist.
    #[inline]
    pub fn moves(self) -> Option<u32> {
        match self {
            Limit::Moves { moves, assist } => Some(moves + u32::from(assist)),
            _ => None,
        }
    }

    pub fn seconds(self) -> Option<u32> {
        match self {
            Limit::Seconds(seconds) => Some(seconds),
            _ => None,
        }
    }

    pub(super) fn read(keys: &Keys) -> Result<Limit, Fault> {
        let assist = keys.number("assist", 0..=i64::MAX)?.is_some_and(|extra| extra > 0);
        match (keys.number("moves", Keys::MOVES)?, keys.number("seconds", Keys::SECONDS)?) {
            (Some(_), Some(_)) => Err(keys.fault("seconds", "cannot be set as well as `moves`; a level has one limit")),
            (Some(moves), None) => Ok(Limit::Moves { moves, assist }),
            (None, _) if assist => Err(keys.fault("assist", "adds to `moves`, which this level does not set")),
            (None, seconds) => Ok(seconds.map_or(Limit::None, Limit::Seconds)),
        }
    }
}
