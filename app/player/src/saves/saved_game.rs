//! A save, with what the app notes about its game.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use tilefair_contest::Seconds;
use tilefair_core::stable_hash;
use tilefair_session::{Millis, Save, Stored};

use crate::progress::is_default;
use crate::records::Counted;

/// It is stored as a [`Save`] with one optional field more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub(crate) save: Save,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) notes: GameNotes,
}

/// What a game's moves do not tell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameNotes {
    pub counted: Counted,
    /// The merit with which it beat a best.
    #[serde(skip_serializing_if = "is_default")]
    pub best_set: Option<i64>,
    /// Help that came after its end leaves that result alone, and marks any play that follows.
    #[serde(skip_serializing_if = "is_default")]
    pub helped_after_end: bool,
    /// For a daily, the last Unix time at which it was played on its own day.
    #[serde(skip_serializing_if = "is_default")]
    pub on_its_day: Option<Seconds>,
    /// The boosters that this copy of the game has been charged for, in order.
    #[serde(skip_serializing_if = "is_default")]
    pub boosters: Vec<String>,
}

impl Stored for SavedGame {
    const FORMAT: u32 = Save::FORMAT;
}

impl From<Save> for SavedGame {
    fn from(save: Save) -> SavedGame {
        SavedGame { save, notes: GameNotes::default() }
    }
}

impl Deref for SavedGame {
    type Target = Save;

    fn deref(&self) -> &Save {
        &self.save
    }
}

impl SavedGame {
    /// Whether it has not ended and has no move, not even one to redo.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.ended && !self.is_in_progress()
    }

    /// Its notes or, if it was stored without any, those that count nothing twice.
    pub(crate) fn notes(&self) -> GameNotes {
        let mut notes = self.notes.clone();
        if is_default(&notes.counted) {
            (notes.counted.moves, notes.counted.is_won) = (self.replay.moves.len() + self.redo.len(), self.counted);
        }
        // Every copy of a game that was stored without an id has the same first move, to the millisecond.
        let first_move = self.replay.moves.iter().chain(&self.redo).next();
        let id_of = |(at, made): &(Millis, String)| stable_hash(format!("{} {at} {made}", self.hash).bytes());
        notes.counted.id = notes.counted.id.or(first_move.map(id_of));
        notes
    }
}
