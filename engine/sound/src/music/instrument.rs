//! The instruments, and the samples from which its notes are played.

use crate::pitch::{OCTAVE, Pitch};
use crate::synth::{self, Layer, noise, timbre, tone};

/// No note is held for longer.
const LONGEST_SECONDS: f32 = 4.5;

/// An instrument that a tune can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Instrument {
    Bass,
    Bell,
    Celesta,
    Harp,
    Kalimba,
    Keys,
    Marimba,
    Pad,
    Shaker,
    SteelPan,
    Vibes,
}

impl Instrument {
    /// Middle C. The levels even out the instruments, as one that rings longer seems louder.
    fn layer(self) -> Layer {
        let ringing = |timbre, decay, level| tone(timbre, "C4", decay).level(level);
        match self {
            Self::Bass => ringing(&timbre::BASS, 3.6, 0.3),
            Self::Bell => ringing(&timbre::BELL, 4.5, 0.36),
            Self::Celesta => ringing(&timbre::CELESTA, 3.8, 0.42),
            Self::Harp => ringing(&timbre::HARP, 2.6, 0.44),
            Self::Kalimba => ringing(&timbre::KALIMBA, 2.4, 0.52),
            Self::Keys => ringing(&timbre::KEYS, 3.6, 0.4),
            Self::Marimba => ringing(&timbre::MARIMBA, 1.4, 0.62),
            Self::Pad => ringing(&timbre::PAD, 20.0, 0.36),
            Self::Shaker => noise(4200.0, 5200.0, 1.6, 0.1).swell(0.014).level(0.6),
            Self::SteelPan => ringing(&timbre::STEEL_PAN, 2.0, 0.46),
            Self::Vibes => ringing(&timbre::VIBES, 4.0, 0.4),
        }
    }

    pub(super) fn release(self) -> f32 {
        match self {
            Self::Shaker => 0.03,
            Self::Bass | Self::Keys => 0.09,
            Self::Harp | Self::Kalimba | Self::Marimba | Self::SteelPan | Self::Vibes => 0.2,
            Self::Bell | Self::Celesta | Self::Pad => 0.3,
        }
    }

    /// There is a sample at every C, so none is stretched by more than half an octave.
    pub(super) fn sample_for(self, pitch: Pitch) -> Sample {
        let pitch = if self == Self::Shaker { Pitch::MIDDLE_C } else { Pitch::MIDDLE_C.folded(pitch.up(-OCTAVE / 2)) };
        Sample { instrument: self, pitch }
    }
}

/// One instrument at one pitch. Render it once and keep it: a soundtrack needs about a dozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sample {
    pub(crate) instrument: Instrument,
    pub(super) pitch: Pitch,
}

impl Sample {
    /// The waveform, in mono.
    pub fn render(self, sample_rate: u32) -> Vec<f32> {
        synth::render(&[self.instrument.layer()], self.pitch.above(Pitch::MIDDLE_C), LONGEST_SECONDS, sample_rate)
    }
}
