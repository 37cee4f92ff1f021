//! The vocabulary in which sounds are written. Times are in seconds.

use super::Random;
use super::envelope::Envelope;
use super::noise::{Sweep, add_noise};
use super::timbre::Timbre;
use super::tone::{Bend, add_partial};
use crate::pitch::{Pitch, ratio};

/// How far each repeat of a noise strays from the written band, in semitones.
const GRAIN_SPREAD: f32 = 6.0;
/// How far each repeat of a noise strays from its time, as a share of the gap.
const GRAIN_JITTER: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
enum Source {
    Tone { timbre: &'static Timbre, notes: &'static str },
    Noise { sweep: Sweep, grains: u8 },
}

/// One strand of a sound: a run of notes on one timbre, or of bursts of noise.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    source: Source,
    start: f32,
    attack: f32,
    decay: f32,
    level: f32,
    gap: f32,
    growth: f32,
    bend: Bend,
}

/// Named notes that each ring for `decay`: a chord, unless they are spread by [`Layer::every`].
pub const fn tone(timbre: &'static Timbre, notes: &'static str, decay: f32) -> Layer {
    Layer::new(Source::Tone { timbre, notes }, timbre.attack, decay)
}

/// Noise in a band that moves between two frequencies. A `q` of 1 is a breath and 8 is nearly a whistle.
pub const fn noise(from: f32, to: f32, q: f32, decay: f32) -> Layer {
    Layer::new(Source::Noise { sweep: Sweep { from, to, q }, grains: 1 }, 0.002, decay)
}

impl Layer {
    const fn new(source: Source, attack: f32, decay: f32) -> Self {
        Self { source, start: 0.0, attack, decay, level: 1.0, gap: 0.0, growth: 1.0, bend: Bend::NONE }
    }

    pub const fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub const fn level(self, level: f32) -> Self {
        Self { level, ..self }
    }

    /// Fades in instead of being struck.
    pub const fn swell(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// Spaces the notes `gap` apart, each `growth` times as strong as the one before.
    pub const fn every(self, gap: f32, growth: f32) -> Self {
        Self { gap, growth, ..self }
    }

    /// Repeats a noise unevenly, for crackles and rustles. `gap` and `growth` are as in [`Layer::every`].
    pub const fn grains(mut self, count: u8, gap: f32, growth: f32) -> Self {
        if let Source::Noise { grains, .. } = &mut self.source {
            *grains = count;
        }
        self.every(gap, growth)
    }

    /// Slides into each note from so many semitones away: from below for a bubble, from above for a thump.
    pub const fn bend(self, from: f32, seconds: f32) -> Self {
        Self { bend: Bend { from, seconds, ..self.bend }, ..self }
    }

    pub const fn wobble(self, semitones: f32) -> Self {
        Self { bend: Bend { wobble: semitones, ..self.bend }, ..self }
    }

    pub(crate) fn note_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        match self.source {
            Source::Tone { notes, .. } => notes.split_ascii_whitespace(),
            Source::Noise { .. } => "".split_ascii_whitespace(),
        }
    }

    pub(super) fn end(&self) -> f32 {
        let strikes = match self.source {
            Source::Tone { .. } => self.note_names().count(),
            Source::Noise { grains, .. } => grains.into(),
        };
        self.start + self.gap * (strikes as f32 - 1.0) + self.attack + self.decay
    }

    pub(super) fn add_to(&self, out: &mut [f32], transpose: i32, rate: f32, random: &mut Random) {
        match self.source {
            Source::Tone { timbre, .. } => self.add_notes(out, timbre, transpose, rate),
            Source::Noise { sweep, grains } => self.add_grains(out, sweep, grains, rate, random),
        }
    }

    fn add_notes(&self, out: &mut [f32], timbre: &Timbre, transpose: i32, rate: f32) {
        let mut level = self.level;
        for (index, pitch) in self.note_names().filter_map(Pitch::parse).enumerate() {
            let out = self.after_gaps(out, index as f32, rate);
            let hertz = pitch.up(transpose).hertz();
            for &(multiple, strength, life) in timbre.partials {
                let envelope = Envelope::new(self.attack, self.decay * life, rate);
                add_partial(out, hertz * multiple, level * strength, self.bend, envelope, rate);
            }
            level *= self.growth;
        }
    }

    fn add_grains(&self, out: &mut [f32], sweep: Sweep, grains: u8, rate: f32, random: &mut Random) {
        let mut level = self.level;
        for index in 0..grains {
            let stray = if index == 0 { 0.0 } else { 1.0 };
            let out = self.after_gaps(out, f32::from(index) + stray * GRAIN_JITTER * random.signed(), rate);
            let shift = ratio(stray * GRAIN_SPREAD * random.signed());
            let sweep = Sweep { from: sweep.from * shift, to: sweep.to * shift, ..sweep };
            add_noise(out, sweep, level, Envelope::new(self.attack, self.decay, rate), rate, random);
            level *= self.growth;
        }
    }

    fn after_gaps<'a>(&self, out: &'a mut [f32], gaps: f32, rate: f32) -> &'a mut [f32] {
        out.get_mut(((self.start + gaps * self.gap) * rate) as usize..).unwrap_or_default()
    }
}
