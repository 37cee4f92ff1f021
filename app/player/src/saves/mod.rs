//! Saved games, and backups of everything that is stored.

mod backup;
mod saved_game;
mod slot;

pub use backup::Backup;
pub(crate) use saved_game::GameNotes;
pub use saved_game::SavedGame;
pub use slot::{ConflictSave, SaveSlot};
