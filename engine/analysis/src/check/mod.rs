//! Holds what a level says of itself against how it plays. `tilefair check` and the studio both ask here.

mod lines;
mod odds;
mod skill;

use tilefair_core::Fault;
use tilefair_levels::Level;

pub use self::odds::{Odds, check as odds};
pub use self::skill::{blind_play, stars_and_goals};
use crate::LevelDesign;
pub use crate::design::{Layout, Remarks, Severity};

/// It replays and searches, and so may take seconds.
pub fn remarks<S: LevelDesign>(level: &Level) -> Result<Remarks, Fault> {
    Ok([lines::check::<S>(level)?, S::remarks(level)?].concat())
}
