//! Bubbles: a barcarolle in G major, rocking in six-eight.

use tilefair_sound::Instrument::{Celesta, Harp, Kalimba};
use tilefair_sound::{Section, Tune};

pub const TUNE: Tune = Tune {
    tempo: 84.0,
    bar: 6,
    swing: 0.0,
    leads: [Kalimba, Celesta],
    backing: Harp,
    figures: [". 1 2 3 - -", ". 1 3 4 3 2"],
    bass: ["R - - - - -", "R - - F - -"],
    pulse: ". . x x . .",
    form: &[&OPENING, &ANSWER, &BRIDGE, &ANSWER, &INTERLUDE],
};

const OPENING: Section = Section {
    chords: "G D/F# Em7 Bm7 C G/B Am7 D",
    melody: "D5 - B4 D5 - G5 | A5 - - F#5 - -  | G5 - E5 B4 - E5 | D5 - - - - . |
             E5 - C5 E5 - G5 | B5 - A5 G5 - D5 | C5 - E5 G5 - E5 | D5 - - - - .",
};

const ANSWER: Section = Section {
    chords: "G D/F# Em7 CM7 Am7 D7 G G",
    melody: "D5 - B4 D5 - G5 | A5 - - F#5 - A5   | B5 - G5 E5 - G5 | B5 - - - - . |
             C6 - B5 A5 - E5 | F#5 - D5 A5 - F#5 | G5 - - - - -    | . . . . . .",
};

const BRIDGE: Section = Section {
    chords: "Em Bm7 CM7 G Am7 Em7 C D",
    melody: "B4 E5 F#5 G5 - - | F#5 - - D5 - - | G4 C5 D5 E5 - - | D5 - - B4 - - |
             A4 C5 E5 A5 - -  | G5 - - E5 - G5 | A5 - G5 E5 - C5 | A4 - - - - .",
};

const INTERLUDE: Section = Section {
    chords: "CM7 G CM7 G Em7 Am7 Dsus D",
    melody: "E5 - - - - -  | . . . D5 - B4 | G5 - - - - - | . . . D5 - B4 |
             E5 - - G5 - - | C5 - - E5 - - | A4 - - - - - | . . . . . .",
};
