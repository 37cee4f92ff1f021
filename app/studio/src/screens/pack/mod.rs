//! A pack's screen.

mod drafting;
mod state;
mod summary;

pub(crate) use drafting::Drafting;
pub use state::{PackMessage, PackState};
pub use summary::LevelSummary;
