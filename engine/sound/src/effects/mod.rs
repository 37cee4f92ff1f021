//! The recipes of the sound effects, one file for each palette.

pub(crate) mod blocks;
pub(crate) mod bubbles;
pub(crate) mod fruit;
pub(crate) mod shared;
pub(crate) mod snow;
pub(crate) mod stars;

use crate::pitch::Pitch;
use crate::synth::{self, Layer};

const LONGEST_SECONDS: f32 = 2.5;

/// A sound made of layers. Their levels are relative: the whole is brought to one of four loudnesses.
#[derive(Debug)]
pub(crate) struct Effect {
    decibels: f32,
    layers: &'static [Layer],
}

/// For what happens all the time and means little: a selection, a tick.
const fn faint(layers: &'static [Layer]) -> Effect {
    Effect { decibels: -29.0, layers }
}

/// For the answer to a move.
const fn light(layers: &'static [Layer]) -> Effect {
    Effect { decibels: -24.5, layers }
}

/// For a reward.
const fn full(layers: &'static [Layer]) -> Effect {
    Effect { decibels: -20.5, layers }
}

/// For the rare, big moment.
const fn grand(layers: &'static [Layer]) -> Effect {
    Effect { decibels: -17.5, layers }
}

impl Effect {
    pub fn render(&self, sample_rate: u32) -> Vec<f32> {
        let mut samples = synth::render(self.layers, 0, LONGEST_SECONDS, sample_rate);
        synth::set_loudness(&mut samples, self.decibels, sample_rate);
        samples
    }

    pub fn note_names(&self) -> impl Iterator<Item = &'static str> {
        self.layers.iter().flat_map(Layer::note_names)
    }

    pub fn pitches(&self) -> impl Iterator<Item = Pitch> {
        self.note_names().filter_map(Pitch::parse)
    }
}
