//! Renders everything offline and checks the waveforms.

mod meter;

use std::ops::Range;

use meter::{loudest_moment, overall_loudness, peak};
use tilefair_sound::{Place, Sound, mix, room_response};

const RATE: u32 = 48_000;
const EFFECT_LUFS: Range<f64> = -36.0..-16.0;
const MUSIC_LUFS: Range<f64> = -30.0..-27.0;

fn assert_clean(name: &str, samples: &[f32]) {
    assert!(samples.iter().all(|sample| sample.is_finite()), "{name} is not a number");
    assert!((0.05..0.9).contains(&peak(samples)), "{name} peaks at {}", peak(samples));
    let offset = samples.iter().sum::<f32>() / samples.len() as f32;
    assert!(offset.abs() < 0.0005, "{name} has an offset of {offset}");
    assert!(peak(&samples[..2]) < 0.005, "{name} clicks at its start");
    assert!(peak(&samples[samples.len() - 16..]) < 0.0005, "{name} clicks at its end");
}

#[test]
fn every_effect_is_audible_unclipped_and_free_of_clicks() {
    for rate in [22_050, 44_100, RATE] {
        for sound in Sound::ALL {
            assert_clean(&format!("{sound:?} at {rate} Hz"), &sound.render(rate));
        }
    }
}

#[test]
fn every_effect_answers_at_once_and_is_soon_over() {
    for sound in Sound::ALL {
        let samples = sound.render(RATE);
        let seconds = samples.len() as f32 / RATE as f32;
        assert!((0.05..if sound.is_jingle() { 2.5 } else { 1.5 }).contains(&seconds), "{sound:?} lasts {seconds}");
        assert!(peak(&samples[..RATE as usize / 20]) > 0.03 * peak(&samples), "{sound:?} starts late");
    }
}

#[test]
fn every_effect_lies_in_one_band_of_loudness_whatever_the_sample_rate() {
    for sound in Sound::ALL {
        let [usual, low] = [RATE, 22_050].map(|rate| loudest_moment(&sound.render(rate), rate));
        assert!(EFFECT_LUFS.contains(&usual), "{sound:?} is at {usual} LUFS");
        assert!((usual - low).abs() < 2.0, "{sound:?} moves from {usual} to {low} LUFS");
    }
}

#[test]
fn a_bigger_event_is_louder() {
    use Sound::*;
    for ladder in [
        [StarsSelect, StarsPop, StarsBigPop],
        [FruitSwap, FruitMatch, FruitCombo],
        [BlocksPickUp, BlocksPlace, BlocksClear],
        [BubblesBounce, BubblesPop, BubblesBomb],
        [SnowSelect, SnowJoin, Win],
    ] {
        let loudness = ladder.map(|sound| loudest_moment(&sound.render(RATE), RATE));
        assert!(loudness.is_sorted_by(|less, more| less + 2.0 < *more), "{ladder:?}: {loudness:?}");
    }
}

#[test]
fn every_tune_is_clean_and_as_loud_as_the_others() {
    let rate = 16_000;
    for place in Place::ALL {
        let samples = mix(place, 300.0, rate);
        assert_clean(&format!("{place:?}"), &samples);
        let loudness = overall_loudness(&samples, rate);
        assert!(MUSIC_LUFS.contains(&loudness), "{place:?} is at {loudness} LUFS");
    }
}

#[test]
fn the_room_is_wide_dies_away_and_adds_no_energy() {
    let [left, right] = room_response(RATE);
    let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    assert!((0.1..1.0).contains(&product(&left, &left)));
    assert!(product(&left, &right).abs() < 0.1 * product(&left, &left));
    assert!(peak(&left[left.len() - 100..]) < 0.001 * peak(&left));
}
