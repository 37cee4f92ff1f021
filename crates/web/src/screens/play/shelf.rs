//! Where a game in progress is kept.

use tilefair_core::Named;
use tilefair_games::GameId;
use tilefair_runtime::{Save, Stored, Unreadable};

use crate::route::Slot;
use crate::storage;

#[derive(Clone)]
pub struct Shelf {
    name: String,
}

impl Shelf {
    pub fn new(game: GameId, slot: Slot) -> Shelf {
        Shelf { name: format!("save/{}/{slot}", game.name()) }
    }

    pub fn load(&self) -> Result<Option<Save>, Unreadable> {
        storage::load(&self.name)
    }

    pub fn store(&self, save: &Save) {
        storage::store(&self.name, &save.to_json());
    }

    pub fn holds_game_in_progress(&self) -> bool {
        matches!(self.load(), Ok(Some(save)) if !save.ended && !save.replay.moves.is_empty())
    }

    /// A finished game stays until the player asks for another, so that a reload shows its result again.
    pub fn clear_if_ended(&self) {
        if matches!(self.load(), Ok(Some(save)) if save.ended) {
            storage::remove(&self.name);
        }
    }
}
