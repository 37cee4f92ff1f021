//! Statistics and achievements, and how games count towards them and towards progress.

mod accuracy;
mod achievements;
mod credit;
mod ended_games;
mod progress_sync;
mod statistics;
mod travel;

pub use achievements::Badge;
pub use credit::FinishedGame;
pub(crate) use credit::{Counted, is_ranked, progress_key};
pub(crate) use ended_games::EndedGames;
pub use progress_sync::Records;
pub use statistics::Statistics;
pub(crate) use travel::Zone;
