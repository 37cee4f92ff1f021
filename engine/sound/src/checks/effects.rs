//! Checks of sound effects.

use std::ops::Range;

use super::meter::{assert_clean, loudest_moment, peak};
use crate::sound::Sound;
use crate::soundtrack::Soundtrack;

const RATE: u32 = 48_000;
const EFFECT_LUFS: Range<f64> = -36.0..-16.0;

pub fn check(sound: Sound) {
    let effect = &sound.0.effect;
    assert_eq!(effect.note_names().count(), effect.pitches().count(), "{sound:?} has a note that cannot be read");
    for rate in [22_050, 44_100, RATE] {
        assert_clean(&format!("{sound:?} at {rate} Hz"), &sound.render(rate));
    }
    starts_at_once_and_is_soon_over(sound);
    lies_in_one_band_of_loudness_whatever_the_sample_rate(sound);
    if effect.is_for_combos {
        assert!((0..7).all(|step| sound.pitch(step + 1) > sound.pitch(step)), "{sound:?} cannot climb seven steps");
    }
}

fn starts_at_once_and_is_soon_over(sound: Sound) {
    let samples = sound.render(RATE);
    let seconds = samples.len() as f32 / RATE as f32;
    assert!((0.05..if sound.is_jingle() { 2.5 } else { 1.5 }).contains(&seconds), "{sound:?} lasts {seconds}");
    assert!(peak(&samples[..RATE as usize / 20]) > 0.03 * peak(&samples), "{sound:?} starts late");
}

fn lies_in_one_band_of_loudness_whatever_the_sample_rate(sound: Sound) {
    let [usual, low] = [RATE, 22_050].map(|rate| loudest_moment(&sound.render(rate), rate));
    assert!(EFFECT_LUFS.contains(&usual), "{sound:?} is at {usual} LUFS");
    assert!((usual - low).abs() < 2.0, "{sound:?} moves from {usual} to {low} LUFS");
}

pub fn all_are_in_key_at_every_step(soundtrack: Soundtrack) {
    for sound in soundtrack.sounds().iter().chain(Sound::SHARED) {
        for lift in (0..=12).map(|step| sound.semitones_at(step)) {
            let stray = sound.0.effect.pitches().find(|pitch| !soundtrack.0.key.scale.contains(pitch.up(lift)));
            assert_eq!(stray, None, "{sound:?} lifted by {lift} is out of the key of {soundtrack:?}");
        }
    }
}

pub fn a_bigger_event_is_louder(sounds: &[Sound]) {
    let loudness: Vec<_> = sounds.iter().map(|sound| loudest_moment(&sound.render(RATE), RATE)).collect();
    let increases = loudness.is_sorted_by(|less, more| less + 2.0 < *more);
    assert!(increases, "{sounds:?} are not in order of increasing loudness: {loudness:?}");
}
