//! Stars: celesta and stardust, in E minor.

use tilefair_sound::effect::{Effect, faint, full, grand, light};
use tilefair_sound::timbre::{BELL, CELESTA, DROP, DRUM, GLASS, HARP, WOOD};
use tilefair_sound::{noise, tone};

pub const SELECT: Effect = faint(&[tone(&CELESTA, "B5", 0.14)]);

pub const POP: Effect = full(&[
    tone(&DROP, "E5", 0.13).bend(-12.0, 0.01),
    tone(&CELESTA, "E5 B5", 0.45).at(0.012).every(0.045, 0.7).level(0.7),
    noise(2200.0, 4500.0, 1.5, 0.05).level(0.25),
])
.for_combos();

pub const BIG_POP: Effect = grand(&[
    tone(&DRUM, "E3", 0.3).bend(12.0, 0.02).level(0.9),
    tone(&DROP, "E5", 0.14).bend(-12.0, 0.012).level(0.8),
    tone(&CELESTA, "B4 E5 B5 E6", 0.7).at(0.01).every(0.045, 0.9).level(0.75),
    noise(3500.0, 5500.0, 3.0, 0.05).grains(8, 0.04, 0.8).level(0.22),
]);

pub const COMBO: Effect = full(&[tone(&BELL, "E5 B5 E6", 0.65).every(0.06, 0.85)]).for_combos();

pub const EARN: Effect = full(&[
    tone(&HARP, "G4 B4 D5 G5", 0.45).every(0.05, 1.05).level(0.6),
    tone(&BELL, "B5 D6", 0.9).at(0.21).every(0.08, 0.9),
]);

pub const BOMB: Effect = grand(&[
    tone(&DRUM, "E2", 0.7).bend(19.0, 0.035),
    noise(1100.0, 160.0, 0.8, 0.7).level(1.1),
    tone(&GLASS, "E6 B5 G5 E5", 0.45).at(0.07).every(0.07, 0.85).level(0.45),
]);

pub const COLOUR_BOMB: Effect = grand(&[
    tone(&CELESTA, "E5 G5 A5 B5 D6 E6 G6 B6", 0.55).every(0.045, 0.94),
    tone(&HARP, "E3 B3 E4", 1.0).level(0.5),
    noise(900.0, 6000.0, 2.0, 0.6).swell(0.2).level(0.2),
]);

pub const SHUFFLE: Effect = light(&[
    tone(&HARP, "B4 E5 D5 G5 E5 A5 G5 B5", 0.25).every(0.05, 1.0),
    noise(700.0, 2800.0, 1.5, 0.35).swell(0.2).level(0.35),
]);

pub const RISE: Effect = light(&[
    tone(&DROP, "E4", 0.3).swell(0.07).bend(-7.0, 0.06),
    noise(250.0, 900.0, 1.5, 0.2).swell(0.1).level(0.4),
    tone(&DRUM, "B3", 0.15).at(0.17).level(0.5),
]);

pub const CRACK: Effect = light(&[
    tone(&WOOD, "B3 E3", 0.12).every(0.035, 0.8),
    noise(1600.0, 500.0, 1.2, 0.07).grains(4, 0.035, 0.7).level(0.9),
]);

pub const THAW: Effect = light(&[
    tone(&GLASS, "B6 E6 G6", 0.28).every(0.04, 0.8),
    noise(5000.0, 3200.0, 3.0, 0.04).grains(4, 0.03, 0.7).level(0.3),
]);

pub const MOON: Effect =
    full(&[tone(&DROP, "E4", 0.25).bend(7.0, 0.04).level(0.7), tone(&BELL, "G5 B5 E6", 0.9).at(0.05).every(0.1, 0.95)]);

/// A tap, and a sprinkle of stardust.
pub const WAND: Effect = full(&[
    tone(&DROP, "B5", 0.1).bend(-10.0, 0.01).level(0.7),
    tone(&CELESTA, "E6 B5 G6 E6", 0.4).at(0.02).every(0.04, 0.85),
]);

pub const COMET: Effect = full(&[
    noise(600.0, 4200.0, 2.2, 0.5).swell(0.14).level(0.6),
    tone(&CELESTA, "E5 G5 A5 B5 D6 E6", 0.35).at(0.04).every(0.062, 0.95),
]);

pub const OVER: Effect = full(&[
    tone(&CELESTA, "E6 B5 G5 F#5", 0.7).every(0.16, 1.0).level(0.8),
    tone(&CELESTA, "E5", 1.4).at(0.7),
    tone(&HARP, "E3 B3 G4", 1.4).at(0.68).every(0.025, 1.0).level(0.4),
])
.jingle();
