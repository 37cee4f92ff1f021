//! Bubbles: drops, glass and kalimba, in G major. A real bubble rises in pitch as it bursts, and so do these.

use tilefair_sound::effect::{Effect, faint, full, grand, light};
use tilefair_sound::timbre::{self, CELESTA, DRUM, GLASS, HARP, KALIMBA, VIBES, WOOD};
use tilefair_sound::{noise, tone};

pub const SHOOT: Effect = light(&[
    tone(&timbre::DROP, "D5", 0.17).bend(-17.0, 0.028),
    tone(&DRUM, "G3", 0.07).bend(5.0, 0.01).level(0.5),
    noise(800.0, 3000.0, 1.6, 0.15).swell(0.02).level(0.3),
]);

pub const BOUNCE: Effect = faint(&[tone(&GLASS, "D5", 0.11).bend(-4.0, 0.012)]);

pub const STICK: Effect = light(&[
    tone(&timbre::DROP, "G4", 0.11).bend(7.0, 0.009),
    tone(&GLASS, "D6 G5", 0.09).every(0.022, 0.7).level(0.3),
]);

pub const POP: Effect = full(&[
    tone(&timbre::DROP, "G5", 0.1).bend(-13.0, 0.009),
    tone(&KALIMBA, "G4 D5", 0.28).at(0.006).every(0.03, 1.0).level(0.45),
    noise(2600.0, 3600.0, 1.5, 0.018).level(0.35),
])
.for_combos();

pub const DROP: Effect = full(&[
    tone(&KALIMBA, "G6 D6 B5 G5 D5 B4", 0.35).every(0.058, 1.05).bend(-4.0, 0.008),
    noise(2400.0, 500.0, 2.5, 0.4).swell(0.1).level(0.15),
]);

pub const SWAP: Effect = faint(&[tone(&timbre::DROP, "B4 E5", 0.1).swell(0.008).every(0.06, 1.0).bend(-6.0, 0.016)]);

pub const BOMB: Effect = grand(&[
    tone(&DRUM, "G2", 0.6).bend(17.0, 0.03),
    noise(1200.0, 180.0, 0.8, 0.6).level(1.1),
    tone(&timbre::DROP, "D5 B5 G5 D6 A5", 0.1).at(0.08).every(0.055, 0.85).bend(-12.0, 0.01).level(0.55),
]);

pub const RAINBOW: Effect = full(&[
    tone(&HARP, "G4 A4 B4 D5 E5 G5 A5", 0.45).every(0.04, 1.0).level(0.7),
    tone(&CELESTA, "B5 D6 G6", 0.8).at(0.28).every(0.05, 0.8),
]);

/// A bright tick of steel on glass.
pub const PIN: Effect =
    light(&[tone(&GLASS, "G6 D6", 0.18).every(0.03, 0.8), noise(4500.0, 3000.0, 2.5, 0.025).level(0.5)]);

pub const WARN: Effect =
    light(&[tone(&VIBES, "E4 E4", 0.35).every(0.19, 0.9), tone(&WOOD, "B4 B4", 0.1).every(0.19, 0.9).level(0.5)]);

pub const CEILING: Effect = full(&[
    noise(700.0, 220.0, 2.0, 0.2).swell(0.08).level(0.5),
    tone(&WOOD, "D4 B3 A3", 0.07).every(0.05, 1.0).level(0.5),
    tone(&DRUM, "G2", 0.4).at(0.17).bend(9.0, 0.02),
    tone(&GLASS, "B5 G5 D6", 0.14).at(0.19).every(0.04, 0.7).level(0.2),
]);

pub const FIREFLY: Effect = light(&[
    tone(&CELESTA, "D6 G6", 0.45).every(0.07, 0.9),
    tone(&GLASS, "G5 D6 G6 D6", 0.07).at(0.1).every(0.035, 0.8).level(0.25),
])
.for_combos();

pub const CAGE: Effect = light(&[
    tone(&WOOD, "A4", 0.05),
    noise(3400.0, 2200.0, 3.0, 0.04).level(0.5),
    tone(&timbre::BELL, "E5 B5", 0.3).at(0.035).every(0.05, 0.7).level(0.6),
]);

pub const TURN: Effect = faint(&[tone(&timbre::MARIMBA, "E5 A5", 0.12).every(0.07, 0.8).bend(-2.0, 0.03)]);

pub const CLIMB: Effect =
    light(&[tone(&HARP, "D4 G4 B4 D5", 0.4).every(0.07, 0.95), noise(400.0, 1500.0, 1.2, 0.45).swell(0.2).level(0.25)]);
