//! The rules of Tilefair's games, a folder each. This crate is internal: its interface may change in any release.
//!
//! No game knows of another, nor of files, time, pixels or the player.

pub mod blocks;
pub mod bubbles;
pub mod fruit;
mod list;
pub mod snow;
pub mod stars;

pub use list::GameId;
