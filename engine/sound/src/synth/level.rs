//! The last touches to a waveform.

use std::f32::consts::TAU;

/// The highest that any one sound may peak.
const CEILING: f32 = 0.85;
const RUMBLE_HERTZ: f32 = 35.0;
/// A phone's speaker gives little below this, so loudness is judged on what lies above.
const SMALL_SPEAKER_HERTZ: f32 = 220.0;
/// About the time over which the ear sums a short sound.
const EAR_SECONDS: f32 = 0.1;

/// A one-pole high-pass filter.
fn high_pass(hertz: f32, rate: f32) -> impl FnMut(f32) -> f32 {
    let pull = 1.0 - (-TAU * hertz / rate).exp();
    let mut low = 0.0;
    move |sample| {
        low += pull * (sample - low);
        sample - low
    }
}

pub(super) fn remove_rumble(samples: &mut [f32], rate: f32) {
    let mut filter = high_pass(RUMBLE_HERTZ, rate);
    samples.iter_mut().for_each(|sample| *sample = filter(*sample));
}

/// Takes the last eighth down to exactly zero.
pub(super) fn fade_out(samples: &mut [f32]) {
    let length = samples.len() / 8;
    for (index, sample) in samples.iter_mut().rev().take(length).enumerate() {
        *sample *= index as f32 / length as f32;
    }
}

/// Scales a sound so that its loudest moment is at `decibels`, or as near as the ceiling allows.
pub(crate) fn set_loudness(samples: &mut [f32], decibels: f32, sample_rate: u32) {
    let rate = sample_rate as f32;
    let mut audible = high_pass(SMALL_SPEAKER_HERTZ, rate);
    let pull = (EAR_SECONDS * rate).recip();
    let (mut power, mut loudest, mut peak) = (0.0, f32::MIN_POSITIVE, f32::MIN_POSITIVE);
    for &sample in samples.iter() {
        power += pull * (audible(sample).powi(2) - power);
        loudest = loudest.max(power);
        peak = peak.max(sample.abs());
    }
    let gain = (10f32.powf(decibels / 20.0) / loudest.sqrt()).min(CEILING / peak);
    samples.iter_mut().for_each(|sample| *sample *= gain);
}
