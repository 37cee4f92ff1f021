//! A pack's screen.

mod state;
mod summary;

pub use state::{PackMessage, PackState};
pub use summary::LevelSummary;
