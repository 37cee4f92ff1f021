//! Stars: a nocturne in E minor.

use tilefair_sound::Instrument::{Celesta, Harp, Vibes};
use tilefair_sound::{Section, Tune};

pub const TUNE: Tune = Tune {
    tempo: 72.0,
    bar: 8,
    swing: 0.0,
    leads: [Celesta, Vibes],
    backing: Harp,
    figures: [". . 1 - 2 - 3 -", ". 1 2 3 4 - 3 2"],
    bass: ["R - - - - - - -", "R - - - - - F -"],
    pulse: "",
    form: &[&OPENING, &ANSWER, &BRIDGE, &ANSWER, &INTERLUDE],
};

const OPENING: Section = Section {
    chords: "Em7 CM7 G D Em7 CM7 Am7 Bm7",
    melody: "B4 - E5 - F#5 - G5 - | E5 - - - - - . .  | D5 - G5 - A5 - B5 - | F#5 - - - - - . . |
             G5 - - F#5 E5 - B4 - | E5 - - - G5 - - - | E5 - - D5 C5 - E5 - | B4 - - - - - . .",
};

const ANSWER: Section = Section {
    chords: "Em7 CM7 G D Am7 Bm7 Em Em7",
    melody: "B4 - E5 - F#5 - G5 - | B5 - - - - - G5 -    | D6 - - - B5 - G5 - | A5 - - - - - . . |
             C6 - - B5 A5 - E5 -  | F#5 - - - D5 - F#5 - | E5 - - - - - - -   | . . . . . . . .",
};

const BRIDGE: Section = Section {
    chords: "CM7 D Bm7 Em7 Am7 D GM7 Bm7",
    melody: ". . G5 A5 B5 - G5 - | A5 - - - F#5 - D5 - | . . F#5 G5 A5 - F#5 - | G5 - - - E5 - B4 - |
             . . C5 D5 E5 - G5 - | F#5 - - - A5 - - -  | B5 - - - - - A5 G5    | F#5 - - - - - . .",
};

const INTERLUDE: Section = Section {
    chords: "CM7 G/B Am7 Em CM7 G/B Am7 D",
    melody: "G5 - - - - - E5 - | D5 - - - - - - - | . . . . C5 - E5 - | B4 - - - - - - - |
             G5 - - - - - B5 - | D5 - - - - - - - | . . . . E5 - G5 - | A4 - - - - - . .",
};
