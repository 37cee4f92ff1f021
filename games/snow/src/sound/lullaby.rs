//! Snow's first tune: a lullaby for handbells in C major.

use tilefair_sound::Instrument::{Bell, Celesta, Harp};
use tilefair_sound::{Section, Tune};

pub const TUNE: Tune = Tune {
    tempo: 74.0,
    bar: 6,
    swing: 0.0,
    leads: [Bell, Celesta],
    backing: Harp,
    figures: [". . 2 - 3 -", ". 1 2 3 4 -"],
    bass: ["R - - - - -", "R - - - - -"],
    pulse: "",
    form: &[&OPENING, &ANSWER, &BRIDGE, &ANSWER, &INTERLUDE, &BRIDGE, &ANSWER],
};

const OPENING: Section = Section {
    chords: "C G/B Am Em F C/E Dm7 G",
    melody: "E5 - - D5 E5 G5 | D5 - - - G4 -  | C5 - - B4 C5 E5 | B4 - - - . . |
             A4 - C5 - F5 -  | E5 - G5 - C6 - | A5 - - G5 F5 E5 | D5 - - - . .",
};

const ANSWER: Section = Section {
    chords: "C G/B Am FM7 Dm7 G C C",
    melody: "E5 - - D5 E5 G5 | B5 - - - G5 -   | C6 - - B5 A5 E5 | A5 - - - . . |
             F5 - A5 - D5 -  | G5 - - F5 E5 D5 | C5 - - - - -    | . . . . . .",
};

const BRIDGE: Section = Section {
    chords: "Am Em F C Dm Am F G",
    melody: "A5 - E5 - A5 - | G5 - - - E5 - | F5 - C5 - F5 - | E5 - - - C5 - |
             D5 - F5 - A5 - | C6 - - - A5 - | A5 - G5 - F5 - | G5 - - - . .",
};

const INTERLUDE: Section = Section {
    chords: "FM7 C/E Dm7 C FM7 C/E Dm7 Gsus",
    melody: "C6 - - - - - | G5 - - - - - | . . A5 - F5 - | E5 - - - - - |
             A5 - - - - - | E5 - - - - - | . . F5 - C5 - | D5 - - - - -",
};
