//! What a stage asks of the shell besides drawing.

use tilefair_session::StatEvent;
use tilefair_sound::Sound;

use crate::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum StageEvent {
    /// A sound, so many steps up its game's scale.
    Sound(Sound, u8),
    Vibrate(Vibration),
    /// Shake the board by about this many cells.
    Shake(f32),
    /// A piece sets off for its goal, which is beside the board and so beyond the reach of a timeline.
    Fly(Flight),
    /// Words for a screen reader.
    Say(String),
    /// What the player's move did, for the statistics.
    Stats(Vec<StatEvent>),
    /// The game has changed, and should be saved before anything is celebrated.
    Changed,
    /// The picture has caught up with the game.
    Settled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// The label of the goal. Its icon is what flies.
    pub goal: &'static str,
    pub from: Point,
    pub millis: u32,
}

/// How hard the device vibrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vibration {
    PickUp,
    Clear,
    Power,
}
