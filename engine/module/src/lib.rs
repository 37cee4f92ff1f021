//! All that a game offers, with its types erased. This crate is internal: its interface may change in any release.
//!
//! A game's crate builds a [`GameModule`]. The app and the server are handed [`Games`], and know no game by name.

mod bots;
mod games;
mod info;
mod job;
mod module;
mod runner;

pub use bots::Bots;
pub use games::Games;
pub use info::GameInfo;
pub use job::{Advice, Job, JobResult, ShownLine};
pub use module::GameModule;
pub use runner::JobRunner;
