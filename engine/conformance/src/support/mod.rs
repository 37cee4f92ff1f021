//! Helpers that the checks share with each game's own tests.

pub mod animation;
pub(crate) mod append_only;
pub mod drawing;
pub mod evidence;
pub mod files;
pub mod levels;
pub mod play;
pub mod reviews;
pub mod stage;
