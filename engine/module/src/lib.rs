//! All that a game offers, with its types erased. This crate is internal: its interface may change in any release.
//!
//! A game's crate builds a [`GameModule`]. The app and the server are handed [`Games`], and know no game by name.

mod bots;
mod daily_advice;
mod games;
mod info;
mod job;
mod mission;
mod module;
mod part;
mod runner;

pub use bots::Bots;
pub use games::Games;
pub use info::{GameInfo, Look};
pub use job::{Advice, Job, JobResult, ShownLine};
pub use mission::MissionKind;
pub use module::GameModule;
pub use part::Part;
pub use runner::JobRunner;

#[doc(hidden)]
pub mod macro_support {
    pub use tilefair_lazy::{self, lazy};
    pub use tilefair_levels::import::Importer;
    pub use tilefair_scene::{Scene, View, ViewOf};
    pub use tilefair_session::Rules;

    pub use crate::bots::{Bots, ExtraBots};
}
