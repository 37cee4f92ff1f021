//! The ways in which a section is played, so that it differs each time it comes round.

use super::notation::{Chord, Held};
use crate::pitch::{OCTAVE, Pitch, Scale};

/// Echoes above E6 would pierce, so those fall an octave below the melody instead.
const HIGHEST_ECHO: Pitch = Pitch(88);

/// What is done to the written melody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dress {
    Plain,
    /// Leaps of a third are filled in.
    Passing,
    /// The other lead plays a note of the chord beneath.
    Duet,
    /// The other lead answers long notes at the octave.
    Echo,
    /// Only the first note of each bar, which rests the ear.
    Outline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    Quiet,
    Busy,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Variation {
    /// Which of the tune's two leads has the melody.
    pub lead: usize,
    pub dress: Dress,
    pub mood: Mood,
    pub pad: bool,
}

/// Taken in turn, one to a section. No form's length shares a factor with their number, so every section meets every
/// variation before anything repeats.
pub(super) const VARIATIONS: [Variation; 8] = [
    Variation { lead: 0, dress: Dress::Plain, mood: Mood::Quiet, pad: true },
    Variation { lead: 0, dress: Dress::Echo, mood: Mood::Busy, pad: false },
    Variation { lead: 1, dress: Dress::Plain, mood: Mood::Busy, pad: true },
    Variation { lead: 0, dress: Dress::Duet, mood: Mood::Busy, pad: true },
    Variation { lead: 1, dress: Dress::Echo, mood: Mood::Quiet, pad: true },
    Variation { lead: 1, dress: Dress::Passing, mood: Mood::Quiet, pad: false },
    Variation { lead: 0, dress: Dress::Passing, mood: Mood::Busy, pad: true },
    Variation { lead: 1, dress: Dress::Outline, mood: Mood::Busy, pad: true },
];

pub(super) fn with_passing_notes(melody: &[Held<Pitch>], scale: Scale) -> Vec<Held<Pitch>> {
    let mut dressed = Vec::new();
    for (index, &note) in melody.iter().enumerate() {
        match melody.get(index + 1).and_then(|&next| passing_note(note, next, scale)) {
            Some(passing) => dressed.extend([Held { steps: note.steps - 1, ..note }, passing]),
            None => dressed.push(note),
        }
    }
    dressed
}

fn passing_note(from: Held<Pitch>, to: Held<Pitch>, scale: Scale) -> Option<Held<Pitch>> {
    let has_room = from.steps > 1 && from.step + from.steps == to.step;
    let is_third = matches!(to.what.above(from.what).abs(), 3 | 4);
    let between = scale.rising_from(from.what.min(to.what).up(1)).next()?;
    (has_room && is_third).then_some(Held { what: between, step: to.step - 1, steps: 1 })
}

/// The nearest note of the chord that makes a third or a sixth under the melody, if it lasts long enough to need one.
pub(super) fn second_voice(note: Held<Pitch>, chord: Chord) -> Option<Held<Pitch>> {
    let what = [3, 4, 8, 9].into_iter().map(|below| note.what.up(-below)).find(|&at| chord.voicing.contains(at))?;
    (note.steps > 1).then_some(Held { what, ..note })
}

pub(super) fn echo(note: Held<Pitch>) -> Option<Held<Pitch>> {
    let what = note.what.up(if note.what.up(OCTAVE) <= HIGHEST_ECHO { OCTAVE } else { -OCTAVE });
    (note.steps > 3).then(|| Held { what, step: note.step + 2, steps: note.steps - 2 })
}

pub(super) fn outline(melody: &[Held<Pitch>], bar: usize) -> Vec<Held<Pitch>> {
    let bars = melody.chunk_by(|a, b| a.step / bar == b.step / bar);
    bars.map(|notes| Held { steps: bar - notes[0].step % bar, ..notes[0] }).collect()
}
