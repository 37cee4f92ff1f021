//! A maker's work in progress: what it holds, where it comes from, and where it is kept.

mod content;
mod pack;
mod slot;
mod source;

pub use content::DraftContent;
pub use pack::{PackDraft, file_name};
pub use slot::{Draft, DraftSlot};
pub use source::{LevelSource, OpenedSource};
