//! The ways to play Bubbles.

use tilefair_core::{Keys, Named};
use tilefair_levels::{Preset, Purpose};

use crate::rules::{Bubbles, Mode};

pub const ALL: &[Preset] = &[
    Preset::new::<Bubbles>("puzzle", "ui-hint", Purpose::Run, puzzle),
    Preset::new::<Bubbles>("endless", "ui-infinity", Purpose::Score, |_| keys(Mode::Endless)),
];

fn keys(mode: Mode) -> Keys {
    Keys::new().with("mode", mode.name())
}

fn puzzle(round: u32) -> Keys {
    let (rows, colours) = ((4 + round / 3).min(8), (3 + round / 2).min(7));
    keys(Mode::Puzzle).with("width", 8_u8).with("height", rows).with("colours", colours).with("ceiling_every", 9_u8)
}
