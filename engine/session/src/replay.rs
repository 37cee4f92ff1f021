//! The record of a game.

use serde::{Deserialize, Serialize};
use tilefair_levels::{Catalog, Level};

use crate::{DecodeError, Millis, Stored};

/// A resolved level and the player's moves. Nothing in it is trusted: a session checks every move.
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
    pub fn log(&self) -> MoveLog {
        MoveLog { moves: self.moves.clone(), clock: self.clock }
    }

    pub fn level(&self, games: &dyn Catalog) -> Result<Level, DecodeError> {
        Level::parse(&self.level, games).map_err(|fault| DecodeError::Damaged(format!("its level is refused: {fault}")))
    }
}

/// The moves of a game whose level is known. A [`Replay`] is one with its level's file, for storing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveLog {
    pub moves: Vec<(Millis, String)>,
    pub clock: Millis,
}

impl MoveLog {
    pub fn into_replay(self, level: &Level) -> Replay {
        Replay { level: level.to_replay_text(), moves: self.moves, clock: self.clock }
    }
}
