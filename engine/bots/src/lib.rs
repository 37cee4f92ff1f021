//! What every game's bots have in common. This crate is internal: its interface may change in any release.
//!
//! A bot is handed a game's visible state and dice of its own, never the level's chance stream.

mod bot;
mod effort;
mod instructions;
mod strategy;

pub use bot::{Bot, Skill};
pub use effort::{Effort, Unwatched, Watch};
pub use instructions::with_best_instructions;
pub use strategy::{Line, MoveOf, Strategy};
