//! Measures waveforms by EBU R 128, which owes nothing to the way in which the synthesiser sets its levels.

use ebur128::{EbuR128, Mode};

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The loudest 400 ms, in LUFS.
pub fn loudest_moment(samples: &[f32], rate: u32) -> f64 {
    let mut meter = EbuR128::new(1, rate, Mode::M).unwrap();
    let moments = samples.chunks(rate as usize / 50).map(|chunk| {
        meter.add_frames_f32(chunk).unwrap();
        meter.loudness_momentary().unwrap()
    });
    moments.fold(f64::NEG_INFINITY, f64::max)
}

/// Integrated loudness, in LUFS.
pub fn overall_loudness(samples: &[f32], rate: u32) -> f64 {
    let mut meter = EbuR128::new(1, rate, Mode::I).unwrap();
    meter.add_frames_f32(samples).unwrap();
    meter.loudness_global().unwrap()
}
