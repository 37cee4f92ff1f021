//! The ways to play Blocks.

use tilefair_core::{Keys, Named};
use tilefair_levels::{Preset, Purpose};

use crate::rules::{Blocks, Mode};

pub const ALL: &[Preset] = &[
    Preset::new::<Blocks>("classic", "ui-star-full", Purpose::Score, |_| keys(Mode::Classic)),
    Preset::new::<Blocks>("hard", "ui-flame", Purpose::Score, |_| keys(Mode::Hard)),
    Preset::new::<Blocks>("puzzle", "ui-hint", Purpose::Win, |_| keys(Mode::Puzzle)),
    Preset::new::<Blocks>("pure", "ui-dice", Purpose::Score, |_| keys(Mode::Pure)),
];

fn keys(mode: Mode) -> Keys {
    Keys::new().with("mode", mode.name())
}
