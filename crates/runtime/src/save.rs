//! A game put aside, to be taken up exactly where it was.

use serde::{Deserialize, Serialize};
use tilefair_core::Game;

use crate::{Millis, Replay, Session, Stored, Unreadable};

/// Where a level came from, which decides what its result counts towards and what comes next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// One of a game's presets. `round` counts from 1 in a run of levels.
    Preset { id: String, round: u32 },
    /// The level at this place, from 0, in a file that the player opened.
    Opened { place: usize },
}

/// An envelope round a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub origin: Origin,
    /// The level's hash, in hexadecimal, which shows up a level that was altered in storage.
    pub hash: String,
    pub assisted: bool,
    /// Lets a menu tell a game in progress from a finished one without playing it through.
    pub ended: bool,
    pub replay: Replay,
    /// The moves that redo would make.
    pub redo: Vec<(Millis, String)>,
}

impl Stored for Save {
    const FORMAT: u32 = 1;
}

impl<G: Game> Session<G> {
    pub fn save(&self, origin: Origin) -> Save {
        let (hash, assisted) = (self.hash_text(), self.is_assisted());
        Save { origin, hash, assisted, ended: self.status().has_ended(), replay: self.record(), redo: self.redo_tail() }
    }

    pub fn resume(save: &Save) -> Result<Session<G>, Unreadable> {
        let moves = [save.replay.moves.as_slice(), &save.redo].concat();
        let mut session = Session::replay(&Replay { level: save.replay.level.clone(), moves, clock: 0 })?;
        if session.hash_text() != save.hash {
            return Err(Unreadable::Damaged("its level has been changed".to_owned()));
        }
        session.advance(save.replay.clock);
        session.go_to(save.replay.moves.len());
        if save.assisted {
            session.mark_assisted();
        }
        Ok(session)
    }

    fn hash_text(&self) -> String {
        format!("{:016x}", self.level().hash())
    }
}
