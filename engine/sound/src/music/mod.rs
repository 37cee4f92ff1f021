//! Music: written tunes, arranged into an endless stream of timed notes on sampled instruments.

mod arrange;
mod instrument;
pub(crate) mod notation;
pub(crate) mod stream;
mod tune;
mod variation;

pub use instrument::{Instrument, Sample};
pub use tune::{Section, Tune};

use crate::pitch::{Pitch, ratio};

/// One note: play `sample` at [`Note::rate`] from the time `at`, hold it, then let it die away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// When it starts, in seconds.
    pub at: f64,
    /// Seconds until it is let go.
    pub hold: f32,
    pub sample: Sample,
    pub gain: f32,
    /// From −1 (left) to 1 (right).
    pub pan: f32,
    pub(crate) pitch: Pitch,
}

impl Note {
    /// The playback rate that turns the sample into this note.
    pub fn rate(&self) -> f32 {
        ratio(self.pitch.above(self.sample.pitch) as f32)
    }

    /// The time constant, in seconds, of the exponential fade after the note is let go.
    pub fn release(&self) -> f32 {
        self.sample.instrument.release()
    }

    /// When the release has faded it by 60 dB, and it can be stopped.
    pub fn end(&self) -> f64 {
        self.at + f64::from(self.hold + 7.0 * self.release())
    }
}
