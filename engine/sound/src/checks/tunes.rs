//! Checks of tunes, as written and as played.

use std::collections::HashSet;
use std::ops::Range;

use super::meter::{assert_clean, overall_loudness};
use crate::mixer::mix;
use crate::music::notation::{Chord, read, read_melody};
use crate::music::{Note, Section, Tune};
use crate::soundtrack::Soundtrack;

const MUSIC_LUFS: Range<f64> = -30.0..-27.0;

pub fn check(soundtrack: Soundtrack) {
    for tune in soundtrack.0.tunes {
        every_figure_is_one_whole_bar_of_legible_symbols(tune);
        for section in tune.form {
            is_eight_whole_bars_of_legible_notes(tune, section);
            no_long_or_downbeat_note_is_a_semitone_above_its_chord(tune, section);
        }
    }
    let hour: Vec<_> = soundtrack.notes().take_while(|note| note.at < 3600.0).collect();
    stays_in_key_in_order_and_without_a_long_silence(soundtrack, &hour);
    needs_few_samples_and_stretches_none_far(soundtrack, &hour);
    no_pass_repeats_another_within_ten_minutes(soundtrack);
    if soundtrack.0.tunes.len() > 1 {
        each_turn_lasts_two_minutes_or_more(soundtrack);
    }
    is_clean_and_as_loud_as_the_others(soundtrack);
}

fn chords(symbols: &str) -> Vec<Chord> {
    symbols.split_whitespace().map(|symbol| Chord::parse(symbol).expect(symbol)).collect()
}

fn is_eight_whole_bars_of_legible_notes(tune: &Tune, section: &Section) {
    let bars: Vec<_> = section.melody.split('|').map(|bar| bar.split_whitespace().count()).collect();
    assert_eq!(bars, [tune.bar; Tune::BARS_IN_SECTION], "{}", section.melody);
    assert_eq!(chords(section.chords).len(), Tune::BARS_IN_SECTION, "{}", section.chords);
    assert_eq!(read_melody(section.melody).len(), read(section.melody).count(), "{}", section.melody);
}

fn every_figure_is_one_whole_bar_of_legible_symbols(tune: &Tune) {
    let chord = chords("C")[0];
    for figure in tune.figures.iter().chain(&tune.bass).chain([&tune.pulse]).filter(|text| !text.is_empty()) {
        assert_eq!(figure.split_whitespace().count(), tune.bar, "{figure}");
        assert!(read(figure).all(|symbol| !chord.pitches(symbol.what).is_empty()), "{figure}");
    }
}

fn no_long_or_downbeat_note_is_a_semitone_above_its_chord(tune: &Tune, section: &Section) {
    let chords = chords(section.chords);
    for note in read_melody(section.melody).iter().filter(|at| at.steps > 2 || at.step % tune.bar == 0) {
        let bar = note.step / tune.bar;
        assert!(!chords[bar].voicing.contains(note.what.up(-1)), "bar {} of {}", bar + 1, section.melody);
    }
}

fn stays_in_key_in_order_and_without_a_long_silence(soundtrack: Soundtrack, notes: &[Note]) {
    for pair in notes.windows(2) {
        assert!(soundtrack.0.key.scale.contains(pair[0].pitch), "{soundtrack:?} leaves its key: {:?}", pair[0]);
        assert!((0.0..5.0).contains(&(pair[1].at - pair[0].at)), "{soundtrack:?} has a gap: {pair:?}");
    }
}

fn needs_few_samples_and_stretches_none_far(soundtrack: Soundtrack, notes: &[Note]) {
    assert!(notes.iter().all(|note| (0.7..1.42).contains(&note.rate())), "{soundtrack:?} stretches a sample");
    let samples: HashSet<_> = notes.iter().map(|note| note.sample).collect();
    assert!(samples.len() <= 18, "{soundtrack:?} needs {} samples", samples.len());
}

fn no_pass_repeats_another_within_ten_minutes(soundtrack: Soundtrack) {
    let mut stream = soundtrack.notes();
    let mut heard = HashSet::new();
    for (number, pass) in
        std::iter::repeat_with(|| stream.next_pass()).take_while(|pass| pass[0].at < 600.0).enumerate()
    {
        let mut played: Vec<_> = pass.iter().map(|note| (note.sample.instrument as u8, note.pitch)).collect();
        // Sorted, so that a player's unevenness does not count as variation.
        played.sort_unstable();
        assert!(heard.insert(played), "{soundtrack:?} repeats itself in pass {number}");
    }
}

fn each_turn_lasts_two_minutes_or_more(soundtrack: Soundtrack) {
    let mut stream = soundtrack.notes();
    for number in 0..2 * soundtrack.0.tunes.len() {
        let pass = stream.next_pass();
        let seconds = pass[pass.len() - 1].at - pass[0].at;
        assert!(seconds >= 120.0, "pass {number} of {soundtrack:?} lasts {seconds} s");
    }
}

fn is_clean_and_as_loud_as_the_others(soundtrack: Soundtrack) {
    let rate = 16_000;
    let samples = mix(soundtrack, 300.0, rate);
    assert_clean(&format!("{soundtrack:?}"), &samples);
    let loudness = overall_loudness(&samples, rate);
    assert!(MUSIC_LUFS.contains(&loudness), "{soundtrack:?} is at {loudness} LUFS");
}
