//! Reads the text in which tunes are written.
//!
//! A line is a row of quavers with `|` between its bars. `-` holds the note before and `.` is a rest. A melody names
//! its notes (`F#5`). A figure names parts of whichever chord is sounding: `R` its bass note, `F` its fifth, `1` to `6`
//! its notes counted upwards, `*` the first three together, and `x` an unpitched stroke.

use crate::pitch::{Pitch, Scale};

/// Bass notes lie in the octave from F2.
const BASS_FLOOR: Pitch = Pitch(41);
/// Chords are voiced upwards from G3, so each moves to the next by the smallest steps.
const CHORD_FLOOR: Pitch = Pitch(55);
const FIFTH: i32 = 7;

/// A symbol, the quaver at which it starts, and the number of quavers for which it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Held<T> {
    pub what: T,
    pub step: usize,
    pub steps: usize,
}

/// The symbols of a line, with their timing.
pub(crate) fn read(line: &str) -> impl Iterator<Item = Held<&str>> {
    let mut tokens = line.split_ascii_whitespace().filter(|&token| token != "|").enumerate().peekable();
    std::iter::from_fn(move || {
        let (step, what) = tokens.find(|&(_, token)| token != ".")?;
        let holds = std::iter::from_fn(|| tokens.next_if(|&(_, token)| token == "-")).count();
        Some(Held { what, step, steps: 1 + holds })
    })
}

pub(crate) fn read_melody(line: &str) -> Vec<Held<Pitch>> {
    read(line).filter_map(|Held { what, step, steps }| Some(Held { what: Pitch::parse(what)?, step, steps })).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    root: Pitch,
    bass: Pitch,
    /// Always three notes: a seventh chord leaves its root to the bass.
    pub voicing: Scale,
}

impl Chord {
    /// Reads a symbol such as `C`, `Am`, `G7`, `Dm7`, `FM7`, `Gsus` or `G/B`.
    pub fn parse(symbol: &str) -> Option<Self> {
        let (name, bass) = symbol.split_once('/').unwrap_or((symbol, symbol));
        let (root, quality) = Pitch::parse_letter(name)?;
        let intervals = match quality {
            "" => [0, 4, 7],
            "m" => [0, 3, 7],
            "sus" => [0, 5, 7],
            "7" => [4, 7, 10],
            "m7" => [3, 7, 10],
            "M7" => [4, 7, 11],
            _ => return None,
        };
        Some(Self { root, bass: Pitch::parse_letter(bass)?.0, voicing: Scale::new(root, &intervals) })
    }

    /// The pitches that a figure's symbol stands for under this chord.
    pub fn pitches(self, symbol: &str) -> Vec<Pitch> {
        let upwards = self.voicing.rising_from(CHORD_FLOOR);
        match symbol.as_bytes() {
            b"R" => vec![self.bass.folded(BASS_FLOOR)],
            b"F" => vec![self.root.up(FIFTH).folded(BASS_FLOOR)],
            b"x" => vec![Pitch::MIDDLE_C],
            b"*" => upwards.take(3).collect(),
            &[digit @ b'1'..=b'6'] => upwards.skip(usize::from(digit - b'1')).take(1).collect(),
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pitches(names: &str) -> Vec<Pitch> {
        names.split(' ').map(|name| Pitch::parse(name).unwrap()).collect()
    }

    #[test]
    fn a_note_is_held_across_a_bar_line_until_a_rest() {
        let line: Vec<_> = read(". C5 - | - . D5").collect();
        assert_eq!(line, [Held { what: "C5", step: 1, steps: 3 }, Held { what: "D5", step: 5, steps: 1 }]);
    }

    #[test]
    fn a_figure_takes_its_notes_from_the_chord() {
        let chord = Chord::parse("Dm7/C").unwrap();
        assert_eq!(chord.pitches("*"), pitches("A3 C4 F4"));
        assert_eq!(chord.pitches("4"), pitches("A4"));
        assert_eq!(chord.pitches("R"), pitches("C3"));
        assert_eq!(chord.pitches("F"), pitches("A2"));
    }
}
