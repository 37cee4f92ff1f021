//! Fruit: a lazy calypso in F major, its bars split three, three and two.

use tilefair_sound::Instrument::{Kalimba, Marimba, SteelPan};
use tilefair_sound::{Section, Tune};

pub const TUNE: Tune = Tune {
    tempo: 98.0,
    bar: 8,
    swing: 0.06,
    leads: [SteelPan, Kalimba],
    backing: Marimba,
    figures: [". . * - . . * -", "1 . * 2 . * . 3"],
    bass: ["R - - - - - F -", "R - - F - - R -"],
    pulse: "x . x x . x x x",
    form: &[&OPENING, &ANSWER, &BRIDGE, &ANSWER, &INTERLUDE],
};

const OPENING: Section = Section {
    chords: "F Bb C F Dm Gm7 Bb C",
    melody: "A4 - C5 F5 - - A5 - | G5 - F5 D5 - - . .   | G4 - C5 E5 - - G5 - | F5 - D5 C5 - - . . |
             D5 - F5 A5 - - F5 - | G5 - F5 D5 - - Bb4 - | D5 - - F5 - - D5 -  | C5 - - - . . . .",
};

const ANSWER: Section = Section {
    chords: "F Bb C Dm Gm7 C7 F F",
    melody: "A4 - C5 F5 - - A5 -  | Bb5 - A5 F5 - - . . | G5 - E5 C5 - - E5 - | F5 - E5 D5 - - . . |
             Bb4 - D5 G5 - - F5 - | E5 - - D5 - - E5 -  | F5 - - - - - . .    | . . . . . . . .",
};

const BRIDGE: Section = Section {
    chords: "Bb C Am7 Dm7 Gm7 Am7 Bb C7",
    melody: ". D5 F5 G5 - F5 D5 -   | E5 - - G5 - - . .  | . C5 E5 G5 - E5 C5 - | D5 - - F5 - - . . |
             . Bb4 D5 F5 - G5 Bb5 - | A5 - - G5 - - E5 - | F5 - - D5 - - F5 -   | G5 - - - - - . .",
};

const INTERLUDE: Section = Section {
    chords: "Dm7 BbM7 F C Dm7 BbM7 Gm7 C",
    melody: "A4 - - - - - C5 - | D5 - - - - - . . | . . . C5 - - A4 -  | G4 - - - - - . . |
             A4 - - - - - D5 - | F5 - - - - - . . | . . . D5 - - Bb4 - | C5 - - - . . . .",
};
