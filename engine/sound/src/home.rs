//! Home: a slow fairground waltz in C major.

use crate::music::Instrument::{Celesta, Harp, Vibes};
use crate::music::{Section, Tune};

pub const TUNE: Tune = Tune {
    tempo: 94.0,
    bar: 6,
    swing: 0.0,
    leads: [Celesta, Vibes],
    backing: Harp,
    figures: [". . * - - -", ". . * - * -"],
    bass: ["R - - - - -", "R - - - F -"],
    pulse: "",
    form: &[&OPENING, &ANSWER, &BRIDGE, &ANSWER, &INTERLUDE],
};

const OPENING: Section = Section {
    chords: "C Em F C Dm7 Am Dm7 G",
    melody: "G4 - C5 - E5 - | G5 - - - E5 -  | A5 - - G5 F5 - | E5 - - - . . |
             F5 - - E5 D5 - | E5 - C5 - A4 - | D5 - - E5 F5 - | D5 - - - . .",
};

const ANSWER: Section = Section {
    chords: "C Em F Am Dm7 G7 C C",
    melody: "G4 - C5 - E5 - | G5 - - - B5 -   | C6 - - B5 A5 - | E5 - - - . . |
             F5 - A5 - F5 - | D5 - - E5 D5 B4 | C5 - - - - -   | . . . . . .",
};

const BRIDGE: Section = Section {
    chords: "F G Em Am Dm7 G CM7 G7",
    melody: "A5 - - - F5 A5 | G5 - - - D5 -  | G5 - - - E5 G5 | E5 - - - C5 - |
             F5 - - - D5 F5 | B5 - A5 - G5 - | E5 - G5 - E5 - | D5 - - - . .",
};

const INTERLUDE: Section = Section {
    chords: "Am Em FM7 C/E Am Em7 FM7 G",
    melody: "C5 - - - E5 - | B4 - - - - -  | A4 - - - C5 - | G4 - - - - - |
             . . C5 - E5 - | G5 - - - E5 - | A5 - - - E5 - | D5 - - - . .",
};
