//! A game on show: its session, its scene and its timeline, behind one interface for all games.

mod aiming;
mod clock;
mod controls;
mod game_stage;
mod guide;
mod hand;
mod picture;
mod playback;
mod record;
mod shown_counters;

pub use self::aiming::Aiming;
pub use self::clock::Clock;
pub use self::controls::Controls;
pub(crate) use self::game_stage::GameStage;
pub use self::guide::Guide;
pub use self::picture::Picture;
pub use self::playback::Playback;
pub use self::record::Record;

/// All that the app and its shell can do with a game.
pub trait Stage: Clock + Picture + Controls + Playback + Guide + Aiming + Record {}

impl<T: Clock + Picture + Controls + Playback + Guide + Aiming + Record> Stage for T {}
