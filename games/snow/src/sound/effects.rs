//! Snow: handbells and footsteps, in C major.

use tilefair_sound::effect::{Effect, faint, full, light};
use tilefair_sound::timbre::{BELL, CELESTA, DROP, DRUM, GLASS, KEYS, WOOD};
use tilefair_sound::{noise, tone};

pub const SELECT: Effect = faint(&[tone(&CELESTA, "G5", 0.16), noise(1800.0, 1400.0, 1.5, 0.03).level(0.3)]);

/// The crunch of a boot in fresh snow.
pub const SWAP: Effect = light(&[
    noise(1300.0, 900.0, 1.8, 0.045).swell(0.006).grains(6, 0.022, 0.9).level(0.8),
    tone(&DROP, "G4", 0.14).swell(0.02).bend(-5.0, 0.03).level(0.6),
    tone(&DRUM, "C4", 0.1).at(0.12).level(0.5),
]);

pub const JOIN: Effect = full(&[tone(&BELL, "C5 G5", 0.95).every(0.085, 0.95)]).for_combos();

pub const PART: Effect = light(&[
    tone(&KEYS, "A4 E4", 0.4).swell(0.012).every(0.1, 0.8),
    noise(1500.0, 500.0, 1.2, 0.22).swell(0.04).level(0.18),
]);

pub const TRAIL: Effect = light(&[tone(&BELL, "C5", 0.8), tone(&CELESTA, "C6", 0.4).level(0.35)]).for_combos();

pub const THUD: Effect = light(&[tone(&DRUM, "G3", 0.16).bend(3.0, 0.04), noise(700.0, 300.0, 1.2, 0.09).level(0.5)]);

/// A run of cracks, and the ping of a frozen pond.
pub const CREAK: Effect = light(&[
    noise(2600.0, 1700.0, 5.0, 0.02).grains(7, 0.028, 0.88).level(0.9),
    tone(&GLASS, "E6", 0.3).at(0.04).bend(7.0, 0.09).level(0.3),
]);

/// Two knocks at the door, and a warm chord within.
pub const HEARTH: Effect = full(&[
    tone(&WOOD, "G4 G4", 0.07).every(0.09, 0.9).level(0.7),
    tone(&KEYS, "C4 G4 E5", 0.7).at(0.18).every(0.04, 0.9),
]);
