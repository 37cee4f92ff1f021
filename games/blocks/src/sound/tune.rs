//! Blocks: a late-night lounge number in D minor, lightly swung.

use tilefair_sound::Instrument::{Celesta, Keys, Vibes};
use tilefair_sound::{Section, Tune};

pub const TUNE: Tune = Tune {
    tempo: 82.0,
    bar: 8,
    swing: 0.24,
    leads: [Vibes, Celesta],
    backing: Keys,
    figures: ["* - - - - - . .", "* - - * - - . 3"],
    bass: ["R - - - - - F -", "R - - R F - - R"],
    pulse: ". . x . . . x x",
    form: &[&OPENING, &ANSWER, &BRIDGE, &ANSWER, &INTERLUDE],
};

const OPENING: Section = Section {
    chords: "Dm7 Gm7 C7 FM7 BbM7 Gm7 Am7 Am7",
    melody: ". A4 D5 E5 F5 - A5 - | F5 - - D5 - - . .   | . G4 C5 D5 E5 - G5 - | E5 - - C5 - - . . |
             . F4 A4 C5 D5 - F5 - | D5 - - Bb4 - - D5 - | E5 - - - - - C5 A4   | . . . . . . . .",
};

const ANSWER: Section = Section {
    chords: "Dm7 Gm7 C7 FM7 BbM7 Am7 Dm7 Dm7",
    melody: ". A4 D5 E5 F5 - A5 - | Bb5 - - G5 - - . .  | . G5 A5 G5 E5 - C5 - | A5 - - E5 - - . . |
             F5 - - D5 - - F5 -   | E5 - - C5 - - A4 C5 | D5 - - - - - . .     | . . . . . . . .",
};

const BRIDGE: Section = Section {
    chords: "BbM7 C Am7 Dm7 Gm7 C7 FM7 Am7",
    melody: "A5 - - - - G5 F5 - | G5 - - - E5 - . .    | G5 - - - - F5 E5 - | F5 - - - D5 - . . |
             F5 - - - - E5 D5 - | E5 - G5 - Bb5 - G5 - | A5 - - - - - G5 -  | E5 - - - - - . .",
};

const INTERLUDE: Section = Section {
    chords: "Gm7 Dm7 Gm7 Dm7 BbM7 FM7 Gm7 Asus",
    melody: ". . . . Bb4 - D5 - | A4 - - - - - . .  | . . . . D5 - F5 -  | C5 - - - - - . . |
             . . . . D5 - A5 -  | E5 - - - - - C5 - | D5 - - - - - Bb4 - | A4 - - - - - . .",
};
