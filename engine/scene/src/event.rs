//! What a stage asks of the shell besides drawing.

use tilefair_session::StatEvent;
use tilefair_sound::Sound;

#[derive(Clone, Debug, PartialEq)]
pub enum StageEvent {
    /// A sound, so many steps up its game's scale.
    Sound(Sound, u8),
    Vibrate(Vibration),
    /// Shake the board by about this many cells.
    Shake(f32),
    /// Words for a screen reader.
    Say(String),
    /// What the player's move did, for the statistics.
    Stats(Vec<StatEvent>),
    /// The game has changed, and should be saved before anything is celebrated.
    Changed,
    /// The picture has caught up with the game.
    Settled,
}

/// How hard the device vibrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vibration {
    PickUp,
    Clear,
    Power,
}
