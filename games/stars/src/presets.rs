//! The ways to play Stars.

use tilefair_core::{Keys, Named};
use tilefair_levels::{Preset, Purpose};

use crate::rules::{Mode, Stars};

pub const ALL: &[Preset] = &[
    Preset::new::<Stars>("galaxy", "ui-trophy", Purpose::Score, |_| keys(Mode::Galaxy)),
    Preset::new::<Stars>("classic", "ui-star-full", Purpose::Score, |_| keys(Mode::Classic)),
    Preset::new::<Stars>("timed", "ui-clock", Purpose::Score, |_| keys(Mode::Timed)),
    Preset::new::<Stars>("challenge", "ui-flag", Purpose::Win, |_| keys(Mode::Challenge)),
    Preset::new::<Stars>("endless", "ui-infinity", Purpose::Score, |_| keys(Mode::Endless)),
    Preset::new::<Stars>("clear_small", "ui-check", Purpose::Win, |_| {
        keys(Mode::Clear).with("width", 6_u8).with("height", 8_u8)
    }),
    Preset::new::<Stars>("clear_medium", "ui-check", Purpose::Win, |_| {
        keys(Mode::Clear).with("width", 8_u8).with("height", 11_u8)
    }),
    Preset::new::<Stars>("clear_large", "ui-check", Purpose::Win, |_| keys(Mode::Clear)),
];

fn keys(mode: Mode) -> Keys {
    Keys::new().with("mode", mode.name())
}
