//! What play earns, beyond the stars of a level.

pub mod boosters;
mod chapters;
pub mod fairground;
mod gifts;
pub mod introductions;
pub mod looks;
pub(crate) mod mission_gains;
pub mod postcards;
pub mod today;

pub(crate) use gifts::chapter_gains;
pub use gifts::chapter_gifts;
