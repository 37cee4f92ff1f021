//! Sounds heard with every soundtrack, so made only of C, D, E, G and A.

use crate::effect::{Effect, faint, full, grand, light};
use crate::synth::timbre::{BELL, CELESTA, DROP, DRUM, HARP, KEYS, MARIMBA, WOOD};
use crate::synth::{noise, tone};

pub const BUTTON: Effect = light(&[tone(&DROP, "G5", 0.11).bend(-7.0, 0.008), tone(&WOOD, "G4", 0.06).level(0.5)]);

/// A soft shake of the head, not a buzzer.
pub const REFUSE: Effect = light(&[tone(&MARIMBA, "E4 D4", 0.22).every(0.095, 0.9).bend(1.0, 0.02)]);

pub const UNDO: Effect = light(&[
    tone(&DROP, "A5 D5", 0.16).swell(0.025).every(0.07, 1.0).bend(3.0, 0.025),
    noise(2400.0, 700.0, 1.5, 0.12).swell(0.06).level(0.2),
]);

pub const HINT: Effect = light(&[tone(&CELESTA, "A5 D6 E6", 0.7).every(0.085, 0.8)]);

pub const WIN: Effect = grand(&[
    tone(&MARIMBA, "G4 C5 E5 G5", 0.4).every(0.09, 1.0),
    tone(&CELESTA, "A5 G5", 0.4).at(0.4).every(0.12, 0.9).level(0.9),
    tone(&BELL, "C6", 1.5).at(0.66),
    tone(&HARP, "C4 G4 E5", 1.3).at(0.64).every(0.015, 1.0).level(0.45),
    tone(&DROP, "E6 G6 A6 C7", 0.45).at(0.8).every(0.07, 0.8).level(0.22),
])
.jingle();

/// It sinks to A minor, and is more a sigh than a scolding.
pub const LOSE: Effect = full(&[
    tone(&KEYS, "E5 D5 C5", 0.6).every(0.2, 0.9),
    tone(&KEYS, "A3 E4 A4", 1.4).at(0.62).every(0.02, 1.15).level(0.5),
])
.jingle();

pub const COUNT_UP: Effect = faint(&[tone(&MARIMBA, "C6", 0.07), tone(&WOOD, "C5", 0.03).level(0.3)]).for_combos();

pub const NEW_BEST: Effect = grand(&[
    tone(&CELESTA, "G5 G5 G5", 0.25).every(0.1, 1.05).level(0.8),
    tone(&BELL, "C6 E6", 0.8).at(0.3).every(0.2, 0.85),
    tone(&BELL, "G6", 1.4).at(0.7).level(0.6),
    tone(&HARP, "C4 G4 E5 C6", 1.2).at(0.67).every(0.02, 1.0).level(0.45),
    noise(4000.0, 7000.0, 2.0, 0.9).at(0.55).swell(0.15).level(0.05),
])
.jingle();

pub const AWARD: Effect = full(&[
    tone(&DRUM, "C4", 0.14).bend(7.0, 0.012).level(0.6),
    tone(&BELL, "C6", 0.8),
    tone(&CELESTA, "C5", 0.5).level(0.5),
    noise(4500.0, 6500.0, 3.0, 0.05).grains(5, 0.04, 0.7).level(0.12),
])
.for_combos();

pub const TIME_LOW: Effect = light(&[tone(&WOOD, "A5 E5", 0.11).every(0.14, 0.75)]);
