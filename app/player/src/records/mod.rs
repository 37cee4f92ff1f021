//! Statistics and achievements, and how games count towards them and towards progress.

mod achievements;
mod credit;
mod progress_sync;
mod statistics;

pub use achievements::Badge;
pub use credit::FinishedGame;
pub(crate) use credit::{is_ranked, progress_key};
pub use progress_sync::Records;
pub use statistics::Statistics;
