//! What a stage asks of the shell besides drawing.

use tilefair_runtime::Feat;
use tilefair_sound::Sound;

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// A sound, so many steps up its game's scale.
    Sound(Sound, u8),
    Buzz(Buzz),
    /// Shake the board by about this many cells.
    Shake(f32),
    /// Words for a screen reader.
    Say(String),
    /// What the player's move did, for the statistics.
    Feats(Vec<Feat>),
    /// The game has changed, and should be saved before anything is celebrated.
    Changed,
    /// The picture has caught up with the game.
    Settled,
}

/// How hard the device vibrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buzz {
    PickUp,
    Clear,
    Power,
}
