//! Snow's second tune: a walking carol in A minor, which has the same notes as C major.

use tilefair_sound::Instrument::{Bell, Celesta, Kalimba};
use tilefair_sound::{Section, Tune};

pub const TUNE: Tune = Tune {
    tempo: 84.0,
    bar: 8,
    swing: 0.0,
    leads: [Celesta, Bell],
    backing: Kalimba,
    figures: [". . 2 - 3 - 2 -", ". 1 3 2 4 - 3 2"],
    bass: ["R - - - - - - -", "R - - - F - - -"],
    pulse: ". . x . . . x .",
    form: &[&OPENING, &ANSWER, &BRIDGE, &ANSWER, &INTERLUDE, &BRIDGE, &ANSWER],
};

const OPENING: Section = Section {
    chords: "Am F C G Am Dm7 FM7 Em",
    melody: "A4 - E5 - E5 - D5 E5 | C5 - - - A4 - - -  | G4 - E5 - E5 - D5 C5 | D5 - - - - - . . |
             A4 - E5 - A5 - G5 E5 | F5 - - - D5 - F5 - | E5 - - D5 C5 - A4 -  | B4 - - - - - . .",
};

const ANSWER: Section = Section {
    chords: "Am F C G Dm7 Em7 Am Am",
    melody: "A4 - E5 - E5 - D5 E5 | A5 - - - F5 - - -   | G5 - C6 - G5 - F5 E5 | D5 - - - - - . . |
             F5 - A5 - F5 - E5 D5 | E5 - - - B4 - D5 B4 | A4 - - - - - - -     | . . . . . . . .",
};

const BRIDGE: Section = Section {
    chords: "C G Am Em F C Dm7 Em",
    melody: "G5 - - A5 G5 - E5 - | B5 - - - G5 - - -   | A5 - - B5 C6 - A5 - | G5 - - - E5 - - - |
             F5 - - G5 A5 - C6 - | G5 - E5 - C5 - E5 - | D5 - - E5 F5 - A5 - | E5 - - - - - . .",
};

const INTERLUDE: Section = Section {
    chords: "FM7 Am7 FM7 G Dm7 Am FM7 Em7",
    melody: "E5 - - - - - - - | . . . . C5 - G5 - | A5 - - - - - - -  | . . . . G5 - D5 - |
             F5 - - - - - - - | . . . . E5 - C5 - | A4 - - - C5 - - - | B4 - - - - - . .",
};
