//! A game put aside, to be taken up exactly where it was.

use serde::{Deserialize, Serialize};
use tilefair_core::{Game, stable_hash};
use tilefair_levels::Level;
use tilefair_levels::calendar::{Date, Week};

use crate::session::check_hash;
use crate::{DecodeError, Millis, MoveLog, Replay, Session, Stored};

/// Where a level came from, which decides what its result counts towards and what comes next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// One of a game's presets. `round` counts from 1 in a run of levels.
    Preset {
        id: String,
        round: u32,
    },
    /// The level at this place, from 0, in a file that the player opened.
    Opened {
        place: usize,
    },
    /// A level of the campaign with this key. `guided` is whether its tutorial is being followed.
    Campaign {
        campaign: String,
        id: String,
        number: usize,
        guided: bool,
    },
    Daily {
        date: Date,
    },
    Weekly {
        preset: String,
        week: Week,
    },
    /// From a link, with the sender's result to beat: a score or, where there is none, a count of moves.
    Shared {
        to_beat: Option<i64>,
    },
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
    /// Whether it has ever ended, so that undoing and ending it again does not count as another game.
    pub counted: bool,
    pub replay: Replay,
    /// The moves that redo would make.
    pub redo: Vec<(Millis, String)>,
}

impl Stored for Save {
    const FORMAT: u32 = 1;
}

impl Save {
    fn line(&self) -> impl Iterator<Item = &(Millis, String)> {
        self.replay.moves.iter().chain(&self.redo)
    }

    pub fn is_in_progress(&self) -> bool {
        !self.ended && self.line().next().is_some()
    }

    /// Whether it has ended, or is an untouched level that can be had again.
    pub fn is_spent(&self) -> bool {
        let recurs = matches!(self.origin, Origin::Campaign { .. } | Origin::Daily { .. } | Origin::Weekly { .. });
        self.ended || (recurs && !self.assisted && !self.is_in_progress())
    }

    /// Whether `other` is this game at the same or an earlier move.
    pub fn contains(&self, other: &Save) -> bool {
        self.hash == other.hash && self.line().take(other.line().count()).eq(other.line())
    }

    /// Tells positions apart, but not two readings of the clock at one position.
    pub fn fingerprint(&self) -> u64 {
        let moves = self.line().flat_map(|(at, text)| at.to_le_bytes().into_iter().chain(text.bytes()));
        let marks = [self.assisted, self.ended].map(u8::from).into_iter().chain((self.redo.len() as u32).to_le_bytes());
        stable_hash(self.hash.bytes().chain(marks).chain(moves))
    }
}

impl<G: Game> Session<G> {
    pub fn save(&self, origin: Origin) -> Save {
        let (hash, assisted, ended) = (self.hash().to_owned(), self.is_assisted(), self.status().has_ended());
        Save { origin, hash, assisted, ended, counted: ended, replay: self.record(), redo: self.redo_tail() }
    }

    /// `level` is that of the save's replay.
    pub fn resume(level: Level, save: &Save) -> Result<Session<G>, DecodeError> {
        check_hash(&level, &save.hash)?;
        let mut session =
            Session::replay(level, &MoveLog { moves: save.line().cloned().collect(), clock: save.replay.clock })?;
        if save.assisted {
            session.mark_assisted();
        }
        session.go_to(save.replay.moves.len());
        Ok(session)
    }
}
