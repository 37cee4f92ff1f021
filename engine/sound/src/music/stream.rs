//! Tunes as an endless sequence of notes.

use super::Note;
use super::arrange::arrange;
use super::tune::Tune;
use super::variation::VARIATIONS;
use crate::pitch::Scale;
use crate::synth::Random;

/// The notes of some tunes in order of time, arranged one section at a time as they are needed.
#[derive(Debug)]
pub(crate) struct Stream {
    tunes: &'static [Tune],
    scale: Scale,
    /// Passes through a tune that are complete. The tunes take turns, a pass each.
    passes: usize,
    /// The next section's position in its tune's form.
    position: usize,
    /// The next section's start.
    time: f64,
    random: Random,
    notes: std::vec::IntoIter<Note>,
}

impl Stream {
    pub fn new(tunes: &'static [Tune], scale: Scale) -> Self {
        Self { tunes, scale, passes: 0, position: 0, time: 0.0, random: Random::new(1), notes: Vec::new().into_iter() }
    }

    /// The notes of the next whole pass through a tune.
    #[cfg(any(test, feature = "checks"))]
    pub fn next_pass(&mut self) -> Vec<Note> {
        let (pass, mut notes) = (self.passes, Vec::new());
        while self.passes == pass {
            self.arrange_next_section();
            notes.extend(self.notes.by_ref());
        }
        notes
    }

    fn arrange_next_section(&mut self) {
        let tunes = self.tunes;
        let tune = &tunes[self.passes % tunes.len()];
        let sections_heard = self.passes / tunes.len() * tune.form.len() + self.position;
        let variation = VARIATIONS[sections_heard % VARIATIONS.len()];
        let mut notes = arrange(tune, tune.form[self.position], variation, self.scale, &mut self.random);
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
    use super::*;
    use crate::home::TUNE;
    use crate::pitch::MusicalKey;

    #[test]
    fn two_tunes_take_turns() {
        let tunes = &[TUNE, Tune { tempo: TUNE.tempo / 2.0, ..TUNE }];
        let mut stream = Stream::new(tunes, MusicalKey::C_MAJOR.scale);
        let [first, second, third, fourth] = std::array::from_fn(|_| {
            let start = stream.time;
            stream.next_pass();
            stream.time - start
        });
        let same = |a: f64, b: f64| (a - b).abs() < 0.001;
        assert!(same(first, third) && same(second, fourth) && same(2.0 * first, second));
    }
}
