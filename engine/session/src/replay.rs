//! The record of a game.

use serde::{Deserialize, Serialize};
use tilefair_levels::Level;

use crate::{Millis, Stored, Unreadable};

/// A resolved level and the player's moves. Nothing in it is trusted: [`Session`](crate::Session) checks every move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// The level's file, with its board written out and its rules revision named.
    pub level: String,
    /// Each move with its time. `wait` and `timeup` are left out, because they follow from the times.
    pub moves: Vec<(Millis, String)>,
    /// The game's clock when the record was made.
    pub clock: Millis,
}

impl Stored for Replay {
    const FORMAT: u32 = 1;
}

impl Replay {
    pub fn level(&self) -> Result<Level, Unreadable> {
        Level::parse(&self.level).map_err(|fault| Unreadable::Damaged(format!("its level is refused: {fault}")))
    }
}
