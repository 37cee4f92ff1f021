//! Pitches, their names, and the scales that they belong to.

pub(crate) const OCTAVE: i32 = 12;

/// A pitch in equal temperament, numbered as in MIDI: middle C is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pitch(pub i32);

impl Pitch {
    pub const MIDDLE_C: Self = Self(60);
    const CONCERT_A: Self = Self(69);

    /// Reads a name such as `C4`, `F#5` or `Bb3`.
    pub fn parse(name: &str) -> Option<Self> {
        let (pitch, octave) = Self::parse_letter(name)?;
        let &[digit @ b'0'..=b'9'] = octave.as_bytes() else { return None };
        Some(pitch.up((i32::from(digit) - i32::from(b'4')) * OCTAVE))
    }

    /// Reads a leading letter and accidental as a pitch in the middle octave, and returns the rest of the text.
    pub fn parse_letter(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next()?;
        let natural = Self::MIDDLE_C.up(b"C D EF G A B".iter().position(|&name| name == letter)? as i32);
        let rest = text.get(1..)?;
        let sharp = rest.strip_prefix('#').map(|rest| (natural.up(1), rest));
        let flat = rest.strip_prefix('b').map(|rest| (natural.up(-1), rest));
        sharp.or(flat).or(Some((natural, rest)))
    }

    pub const fn up(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    /// Semitones above `other`; negative when below it.
    pub const fn above(self, other: Self) -> i32 {
        self.0 - other.0
    }

    /// The same note, in the octave that starts at `floor`.
    pub const fn folded(self, floor: Self) -> Self {
        floor.up(self.above(floor).rem_euclid(OCTAVE))
    }

    pub fn hertz(self) -> f32 {
        440.0 * ratio(self.above(Self::CONCERT_A) as f32)
    }
}

/// The ratio of two frequencies that lie so many semitones apart.
pub(crate) fn ratio(semitones: f32) -> f32 {
    (semitones / OCTAVE as f32).exp2()
}

/// A set of notes, whatever their octave: one bit for each semitone above C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale(u16);

impl Scale {
    pub const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
    pub const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
    const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];

    pub const fn new(root: Pitch, intervals: &[i32]) -> Self {
        match intervals {
            [] => Self(0),
            [first, rest @ ..] => Self(Self::bit(root.up(*first)) | Self::new(root, rest).0),
        }
    }

    pub fn contains(self, pitch: Pitch) -> bool {
        self.0 & Self::bit(pitch) != 0
    }

    /// The scale's pitches from `floor` upwards.
    pub fn rising_from(self, floor: Pitch) -> impl Iterator<Item = Pitch> {
        (floor.0..128).map(Pitch).filter(move |&pitch| self.contains(pitch))
    }

    const fn bit(pitch: Pitch) -> u16 {
        1 << pitch.0.rem_euclid(OCTAVE)
    }
}

/// A musical key: a home note and its scale.
///
/// No key has more than one sharp or flat, so all hold C, D, E, G and A, from which the shared effects are made.
#[derive(Clone, Copy, Debug)]
pub struct MusicalKey {
    pub(crate) tonic: Pitch,
    pub(crate) scale: Scale,
}

impl MusicalKey {
    pub const C_MAJOR: Self = Self::new(0, &Scale::MAJOR);
    pub const D_MINOR: Self = Self::new(2, &Scale::MINOR);
    pub const E_MINOR: Self = Self::new(4, &Scale::MINOR);
    pub const F_MAJOR: Self = Self::new(5, &Scale::MAJOR);
    pub const G_MAJOR: Self = Self::new(7, &Scale::MAJOR);
    pub const A_MINOR: Self = Self::new(9, &Scale::MINOR);
    /// The notes that all the other keys hold.
    pub(crate) const SHARED: Self = Self::new(0, &Scale::PENTATONIC);

    const fn new(above_c: i32, intervals: &[i32]) -> Self {
        let tonic = Pitch::MIDDLE_C.up(above_c);
        Self { tonic, scale: Scale::new(tonic, intervals) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_concert_pitch() {
        assert_eq!(Pitch::parse("A4").map(Pitch::hertz), Some(440.0));
        assert_eq!(Pitch::parse("A5").map(Pitch::hertz), Some(880.0));
        assert_eq!(Pitch::parse("A#3"), Some(Pitch(58)));
        assert_eq!(Pitch::parse("Bb3"), Some(Pitch(58)));
    }

    #[test]
    fn malformed_names_are_refused() {
        for name in ["", "C", "H4", "C44", "c4", "C#", "é4"] {
            assert_eq!(Pitch::parse(name), None, "{name}");
        }
    }
}
