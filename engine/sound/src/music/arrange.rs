//! Turns one written section and one variation into notes.

use super::Note;
use super::instrument::Instrument;
use super::notation::{self, Chord, Held};
use super::tune::{Section, Tune};
use super::variation::{self, Dress, Mood, Variation};
use crate::pitch::{Pitch, Scale};
use crate::synth::Random;

/// A player's unevenness: how late a note may be, in seconds, and how far its strength may stray.
const LOOSE_TIME: f32 = 0.012;
const LOOSE_TOUCH: f32 = 0.1;
/// Seconds between the notes of a chord, as under a hand.
const STRUM: f32 = 0.012;

/// A seat in the band.
#[derive(Clone, Copy)]
struct Part {
    instrument: Instrument,
    gain: f32,
    pan: f32,
}

struct Arranger<'a> {
    tune: &'a Tune,
    chords: Vec<Chord>,
    random: &'a mut Random,
    notes: Vec<Note>,
}

/// The notes of a section in order of time, which starts at 0.
pub(super) fn arrange(tune: &Tune, section: &Section, how: Variation, scale: Scale, random: &mut Random) -> Vec<Note> {
    let chords = section.chords.split_ascii_whitespace().filter_map(Chord::parse).collect();
    let mut arranger = Arranger { tune, chords, random, notes: Vec::new() };
    arranger.melody(&notation::read_melody(section.melody), how, scale);
    arranger.accompaniment(how);
    arranger.notes
}

impl Arranger<'_> {
    fn melody(&mut self, written: &[Held<Pitch>], how: Variation, scale: Scale) {
        let lead = Part { instrument: self.tune.leads[how.lead], gain: 0.25, pan: 0.1 };
        let other = Part { instrument: self.tune.leads[1 - how.lead], gain: 0.11, pan: 0.45 };
        let melody = match how.dress {
            Dress::Passing => variation::with_passing_notes(written, scale),
            Dress::Outline => variation::outline(written, self.tune.bar),
            Dress::Plain | Dress::Duet | Dress::Echo => written.to_vec(),
        };
        for note in melody {
            self.play(lead, note, 0.0);
            let companion = match (how.dress, self.chords.get(note.step / self.tune.bar)) {
                (Dress::Duet, Some(&chord)) => variation::second_voice(note, chord),
                (Dress::Echo, _) => variation::echo(note),
                _ => None,
            };
            if let Some(companion) = companion {
                self.play(other, companion, STRUM);
            }
        }
    }

    fn accompaniment(&mut self, how: Variation) {
        let (tune, mood) = (self.tune, how.mood as usize);
        self.figure(Part { instrument: Instrument::Bass, gain: 0.19, pan: 0.0 }, notation::read(tune.bass[mood]));
        self.figure(Part { instrument: tune.backing, gain: 0.115, pan: -0.35 }, notation::read(tune.figures[mood]));
        if how.mood == Mood::Busy {
            self.figure(Part { instrument: Instrument::Shaker, gain: 0.05, pan: 0.5 }, notation::read(tune.pulse));
        }
        if how.pad {
            let whole_bar = Held { what: "*", step: 0, steps: tune.bar };
            self.figure(Part { instrument: Instrument::Pad, gain: 0.055, pan: -0.1 }, std::iter::once(whole_bar));
        }
    }

    /// Plays a one-bar figure under each chord in turn.
    fn figure<'t>(&mut self, part: Part, figure: impl Iterator<Item = Held<&'t str>>) {
        for Held { what: symbol, step, steps } in figure {
            for bar in 0..self.chords.len() {
                let pitches = self.chords[bar].pitches(symbol);
                let part = Part { gain: part.gain / (pitches.len() as f32).cbrt(), ..part };
                for (finger, what) in pitches.into_iter().enumerate() {
                    self.play(part, Held { what, step: bar * self.tune.bar + step, steps }, finger as f32 * STRUM);
                }
            }
        }
    }

    fn play(&mut self, part: Part, note: Held<Pitch>, delay: f32) {
        let quaver = self.tune.quaver_seconds();
        let swing = if note.step % 2 == 1 { self.tune.swing } else { 0.0 };
        let at = f64::from((note.step as f32 + swing) * quaver + delay + LOOSE_TIME * self.random.signed().abs());
        let gain = part.gain * self.stress(note) * (1.0 + LOOSE_TOUCH * self.random.signed());
        let (hold, sample) = ((note.steps as f32 - swing) * quaver, part.instrument.sample_for(note.what));
        let place = self.notes.partition_point(|earlier| earlier.at <= at);
        self.notes.insert(place, Note { at, hold, sample, gain, pan: part.pan, pitch: note.what });
    }

    /// Phrasing: downbeats lead, quick notes are light, and each four bars swell towards their third.
    fn stress(&self, note: Held<Pitch>) -> f32 {
        let beat = match (note.step % self.tune.bar, note.steps) {
            (0, _) => 1.0,
            (_, 1) => 0.74,
            _ => 0.87,
        };
        beat * [0.92, 0.97, 1.03, 0.9][note.step / self.tune.bar % 4]
    }
}
