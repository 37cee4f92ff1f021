//! The ways to play Snow.

use tilefair_core::{Keys, Named};
use tilefair_levels::{Preset, Purpose};

use crate::rules::{Mode, Snow};

pub const ALL: &[Preset] = &[
    Preset::new::<Snow>("slide", "ui-swap", Purpose::Run, |round| {
        square(Mode::Slide, round, (1 + round).min(2 + round * 2 / 3).min(16))
    }),
    Preset::new::<Snow>("leap", "ui-redo", Purpose::Run, |round| square(Mode::Leap, round, (2 + round / 4).min(6))),
];

fn square(mode: Mode, round: u32, par: u32) -> Keys {
    let side = (5 + (round + 1) / 4).min(10);
    Keys::new().with("mode", mode.name()).with("width", side).with("height", side).with("par", par)
}
