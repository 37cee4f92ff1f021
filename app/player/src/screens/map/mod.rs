//! A campaign's map, which for a game's own campaign is also the way to its daily and its modes.

mod modes;
mod screen;
mod trail;

pub use modes::Modes;
pub(super) use screen::open;
pub use screen::{MapScreen, Place};
pub use trail::{Point, Stretch, Trail};
