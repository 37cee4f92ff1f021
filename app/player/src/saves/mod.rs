//! Saved games, and backups of everything that is stored.

mod backup;
mod slot;

pub use backup::Backup;
pub use slot::{ConflictSave, SaveSlot};
