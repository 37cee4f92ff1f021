//! A place's music from beginning to no end.

use super::Note;
use super::arrange::arrange;
use super::tune::Tune;
use super::variation::VARIATIONS;
use crate::place::Place;
use crate::synth::Random;

/// The notes of a place in order of time, arranged one section at a time as they are needed.
#[derive(Debug)]
pub(super) struct Stream {
    place: Place,
    /// Passes through a tune that are complete. A place's tunes take turns, a pass each.
    passes: usize,
    /// The next section's position in its tune's form.
    position: usize,
    /// The next section's start.
    time: f64,
    random: Random,
    notes: std::vec::IntoIter<Note>,
}

impl Stream {
    pub fn new(place: Place) -> Self {
        Self { place, passes: 0, position: 0, time: 0.0, random: Random::new(1), notes: Vec::new().into_iter() }
    }

    fn arrange_next_section(&mut self) {
        let tunes = self.place.tunes();
        let tune = tunes[self.passes % tunes.len()];
        let sections_heard = self.passes / tunes.len() * tune.form.len() + self.position;
        let variation = VARIATIONS[sections_heard % VARIATIONS.len()];
        let mut notes = arrange(tune, tune.form[self.position], variation, self.place.key().scale, &mut self.random);
        notes.iter_mut().for_each(|note| note.at += self.time);
        self.notes = notes.into_iter();

        self.time += tune.bar_seconds() * Tune::BARS_IN_SECTION as f64;
        self.position += 1;
        if self.position == tune.form.len() {
            (self.passes, self.position) = (self.passes + 1, 0);
            if tunes.len() > 1 {
                // A bar of silence lets one tune ring out before another begins.
                self.time += tune.bar_seconds();
            }
        }
    }
}

impl Iterator for Stream {
    type Item = Note;

    fn next(&mut self) -> Option<Note> {
        if self.notes.len() == 0 {
            self.arrange_next_section();
        }
        self.notes.next()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn first_minutes(place: Place, minutes: f64) -> Vec<Note> {
        Stream::new(place).take_while(|note| note.at < 60.0 * minutes).collect()
    }

    #[test]
    fn an_hour_of_music_stays_in_key_in_order_and_without_a_long_silence() {
        for place in Place::ALL {
            for pair in first_minutes(place, 60.0).windows(2) {
                assert!(place.key().scale.contains(pair[0].pitch), "{place:?}: {:?}", pair[0]);
                assert!((0.0..5.0).contains(&(pair[1].at - pair[0].at)), "{place:?}: {pair:?}");
            }
        }
    }

    #[test]
    fn a_place_needs_few_samples_and_stretches_none_far() {
        for place in Place::ALL {
            let notes = first_minutes(place, 60.0);
            assert!(notes.iter().all(|note| (0.7..1.42).contains(&note.rate())), "{place:?}");
            let samples: HashSet<_> = notes.iter().map(|note| note.sample).collect();
            assert!(samples.len() <= 18, "{place:?} needs {}", samples.len());
        }
    }

    #[test]
    fn no_pass_repeats_another_within_ten_minutes() {
        for place in Place::ALL {
            let mut stream = Stream::new(place);
            let mut heard = HashSet::new();
            while stream.time < 600.0 {
                let (pass, mut played) = (stream.passes, Vec::new());
                while stream.passes == pass {
                    stream.arrange_next_section();
                    played.extend(stream.notes.by_ref().map(|note| (note.sample.instrument as u8, note.pitch)));
                }
                // Sorted, so that a player's unevenness does not count as variation.
                played.sort_unstable();
                assert!(heard.insert(played), "{place:?} repeats itself in pass {pass}");
            }
        }
    }

    #[test]
    fn the_two_tunes_of_snow_take_turns_of_two_minutes_or_more() {
        let mut stream = Stream::new(Place::Snow);
        let mut openings = Vec::new();
        for pass in 0..4 {
            let start = stream.time;
            stream.arrange_next_section();
            openings.push(stream.time - start);
            while stream.passes == pass {
                stream.arrange_next_section();
            }
            let last = stream.notes.as_slice().last().unwrap();
            assert!(last.at - start >= 120.0, "pass {pass} lasts {}", last.at - start);
        }
        // The tunes differ in metre, so the length of its first section tells which is playing.
        let same = |a: usize, b: usize| (openings[a] - openings[b]).abs() < 0.001;
        assert!(same(0, 2) && same(1, 3) && !same(0, 1), "{openings:?}");
    }
}
