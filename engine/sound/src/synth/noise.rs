//! Unpitched sound: white noise through a moving band-pass filter.

use std::f32::consts::PI;

use super::envelope::Envelope;
use super::{BLOCK, Random};

/// The path of a filter's centre, in hertz, and its Q.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    pub from: f32,
    pub to: f32,
    pub q: f32,
}

/// A state-variable filter with trapezoidal integrators, which stays stable while its centre moves.
#[derive(Default)]
struct BandPass {
    band: f32,
    low: f32,
}

impl BandPass {
    #[inline]
    fn filter(&mut self, input: f32, tangent: f32, scale: f32) -> f32 {
        let band = scale * (self.band + tangent * (input - self.low));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * tangent * band;
        band
    }
}

/// Adds a band of noise about as strong as a sine wave of the same level, whatever its width.
pub(super) fn add_noise(
    out: &mut [f32],
    sweep: Sweep,
    level: f32,
    mut envelope: Envelope,
    rate: f32,
    random: &mut Random,
) {
    let out = envelope.span(out);
    let drift = (sweep.to / sweep.from).powf(BLOCK as f32 / out.len() as f32);
    let mut centre = sweep.from;
    // One filter alone lets through enough treble to hiss.
    let (mut first, mut second) = (BandPass::default(), BandPass::default());
    for block in out.chunks_mut(BLOCK) {
        let fraction = (centre / rate).min(0.45);
        let tangent = (PI * fraction).tan();
        let scale = (1.0 + tangent * (tangent + sweep.q.recip())).recip();
        let gain = level * (0.5 * sweep.q / fraction).sqrt() / (sweep.q * sweep.q);
        for sample in block {
            let band = second.filter(first.filter(random.signed(), tangent, scale), tangent, scale);
            *sample += band * gain * envelope.advance();
        }
        centre *= drift;
    }
}
