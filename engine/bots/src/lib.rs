//! Bots, solvers and hints. This crate is internal: its interface may change in any release.
//!
//! Everything here is handed a game's visible state and dice of its own, never the level's chance stream.

mod blocks;
mod bot;
mod bubbles;
mod effort;
mod fruit;
mod instructions;
mod snow;
mod stars;
mod strategy;

pub use bot::{Bot, Skill};
pub use effort::{Effort, Unwatched, Watch};
pub use stars::trial as stars_trial;
pub use strategy::{Line, Strategy};
