//! The recipe of a sound effect.

use crate::pitch::Pitch;
use crate::synth::{self, Layer};

const LONGEST_SECONDS: f32 = 2.5;

/// A sound made of layers. Their levels are relative: the whole is brought to one of four loudnesses.
#[derive(Debug)]
pub struct Effect {
    decibels: f32,
    layers: &'static [Layer],
    pub(crate) is_jingle: bool,
    /// Read only by the checks, which prove that such a sound has room to climb.
    #[cfg_attr(not(any(test, feature = "checks")), expect(dead_code))]
    pub(crate) is_for_combos: bool,
}

/// For what happens all the time and means little: a selection, a tick.
pub const fn faint(layers: &'static [Layer]) -> Effect {
    Effect::new(-29.0, layers)
}

/// For the answer to a move.
pub const fn light(layers: &'static [Layer]) -> Effect {
    Effect::new(-24.5, layers)
}

/// For a reward.
pub const fn full(layers: &'static [Layer]) -> Effect {
    Effect::new(-20.5, layers)
}

/// For the rare, big moment.
pub const fn grand(layers: &'static [Layer]) -> Effect {
    Effect::new(-17.5, layers)
}

impl Effect {
    const fn new(decibels: f32, layers: &'static [Layer]) -> Self {
        Self { decibels, layers, is_jingle: false, is_for_combos: false }
    }

    /// Marks a little tune of its own, for which the music makes way.
    pub const fn jingle(self) -> Self {
        Self { is_jingle: true, ..self }
    }

    /// Marks a sound that is played higher at each step of a combo.
    pub const fn for_combos(self) -> Self {
        Self { is_for_combos: true, ..self }
    }

    pub(crate) fn render(&self, sample_rate: u32) -> Vec<f32> {
        let mut samples = synth::render(self.layers, 0, LONGEST_SECONDS, sample_rate);
        synth::set_loudness(&mut samples, self.decibels, sample_rate);
        samples
    }

    pub(crate) fn note_names(&self) -> impl Iterator<Item = &'static str> {
        self.layers.iter().flat_map(Layer::note_names)
    }

    pub(crate) fn pitches(&self) -> impl Iterator<Item = Pitch> {
        self.note_names().filter_map(Pitch::parse)
    }
}
