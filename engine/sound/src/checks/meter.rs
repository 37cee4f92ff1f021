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

/// Asserts that a waveform is audible, unclipped, centred on zero and free of clicks.
pub(super) fn assert_clean(name: &str, samples: &[f32]) {
    assert!(samples.iter().all(|sample| sample.is_finite()), "{name} is not a number");
    assert!((0.05..0.9).contains(&peak(samples)), "{name} peaks at {}", peak(samples));
    let offset = samples.iter().sum::<f32>() / samples.len() as f32;
    assert!(offset.abs() < 0.0005, "{name} has an offset of {offset}");
    assert!(peak(&samples[..2]) < 0.005, "{name} clicks at its start");
    assert!(peak(&samples[samples.len() - 16..]) < 0.0005, "{name} clicks at its end");
}
