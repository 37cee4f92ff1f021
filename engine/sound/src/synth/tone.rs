//! Pitched sound: a sum of decaying sine waves.

use std::f32::consts::TAU;

use super::BLOCK;
use super::envelope::Envelope;
use crate::pitch::ratio;

/// Partials above this add only glare, and would alias when a combo speeds the sound up.
const BRIGHTEST_HERTZ: f32 = 9_000.0;
const WOBBLE_HERTZ: f32 = 13.0;
/// A bend smaller than this many semitones has arrived.
const IN_TUNE: f32 = 0.005;

/// How a pitch moves before it settles on its note.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bend {
    /// Where it starts, in semitones from the note.
    pub from: f32,
    /// The time in which it covers two thirds of the way.
    pub seconds: f32,
    /// The depth of a quick vibrato, in semitones.
    pub wobble: f32,
}

impl Bend {
    pub const NONE: Self = Self { from: 0.0, seconds: 1.0, wobble: 0.0 };

    /// Semitones from the note at `time`, or `None` once the pitch has settled for good.
    fn at(self, time: f32) -> Option<f32> {
        let glide = self.from * (-time / self.seconds).exp();
        (glide.abs() > IN_TUNE || self.wobble > 0.0).then(|| glide + self.wobble * (TAU * WOBBLE_HERTZ * time).sin())
    }
}

/// Adds one sine wave, made by turning a point round a circle.
pub(super) fn add_partial(out: &mut [f32], hertz: f32, level: f32, bend: Bend, mut envelope: Envelope, rate: f32) {
    if hertz > BRIGHTEST_HERTZ.min(0.45 * rate) {
        return;
    }
    let (mut x, mut y) = (level, 0.0);
    let (mut sin, mut cos) = (0.0, 1.0);
    let mut settled = false;
    for (index, block) in envelope.span(out).chunks_mut(BLOCK).enumerate() {
        if !settled {
            let semitones = bend.at((index * BLOCK) as f32 / rate);
            settled = semitones.is_none();
            (sin, cos) = (TAU * hertz * ratio(semitones.unwrap_or(0.0)) / rate).sin_cos();
        }
        for sample in block {
            *sample += y * envelope.advance();
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
        }
    }
}
