//! Blocks: cut glass on velvet, in D minor. Rewards lean to its relative, F major.

use tilefair_sound::effect::{Effect, faint, full, grand, light};
use tilefair_sound::timbre::{BELL, DROP, DRUM, GLASS, HARP, KEYS, MARIMBA, VIBES, WOOD};
use tilefair_sound::{noise, tone};

pub const PICK_UP: Effect =
    faint(&[tone(&DROP, "D5", 0.1).bend(-5.0, 0.018), tone(&GLASS, "A5", 0.14).at(0.025).level(0.45)]);

pub const PLACE: Effect = light(&[
    tone(&DRUM, "D3", 0.12).bend(7.0, 0.01).level(0.8),
    tone(&WOOD, "A4", 0.085),
    tone(&GLASS, "D6", 0.13).at(0.006).level(0.18),
    noise(1500.0, 800.0, 1.2, 0.03).level(0.4),
]);

pub const BAD_DROP: Effect = light(&[
    tone(&MARIMBA, "F4 D4", 0.2).every(0.08, 0.85).bend(2.0, 0.025),
    noise(1300.0, 450.0, 1.5, 0.14).swell(0.04).level(0.25),
]);

pub const CLEAR: Effect = grand(&[
    tone(&DRUM, "D3", 0.28).bend(12.0, 0.018).level(0.9),
    noise(900.0, 3800.0, 1.2, 0.3).swell(0.01).level(0.3),
    tone(&VIBES, "D4 A4 D5 A5", 0.65).every(0.04, 1.05).level(0.65),
    tone(&GLASS, "D6 A5 A6 D6 A6", 0.28).at(0.1).every(0.048, 0.8).level(0.35),
    noise(4200.0, 4200.0, 4.0, 0.03).grains(9, 0.035, 0.83).level(0.3),
])
.for_combos();

pub const PRAISE: Effect =
    full(&[tone(&KEYS, "F4 A4 C5 F5", 0.7).every(0.06, 1.05).level(0.7), tone(&BELL, "A5", 0.9).at(0.25)]);

pub const DEAL: Effect = faint(&[
    tone(&MARIMBA, "A4 C5 D5", 0.16).at(0.015).every(0.07, 1.0),
    noise(1400.0, 2600.0, 1.5, 0.05).swell(0.015).grains(3, 0.07, 1.0).level(0.35),
]);

pub const GEM: Effect = full(&[tone(&GLASS, "A5 D6", 0.55).every(0.06, 1.1), tone(&VIBES, "D5", 0.35).level(0.4)]);

pub const CRACK: Effect = light(&[
    noise(2800.0, 1200.0, 1.6, 0.03).grains(3, 0.02, 0.8).level(0.7),
    tone(&WOOD, "A4 F4", 0.12).at(0.01).every(0.05, 0.7).bend(3.0, 0.01),
]);

pub const SMASH: Effect = full(&[
    noise(2400.0, 700.0, 1.2, 0.05).grains(3, 0.025, 0.9).level(0.7),
    tone(&WOOD, "D5 A4 C5 F4 D4", 0.14).at(0.02).every(0.055, 0.85).bend(3.0, 0.012),
    tone(&MARIMBA, "D3", 0.26).level(0.5),
]);

pub const TICK: Effect = light(&[
    tone(&WOOD, "D5 A4", 0.09).every(0.14, 0.8),
    noise(4200.0, 3600.0, 3.0, 0.02).grains(5, 0.045, 0.85).level(0.25),
])
.for_combos();

pub const PUT_OUT: Effect = full(&[
    noise(3800.0, 1100.0, 1.6, 0.38).swell(0.02).level(0.5),
    tone(&DROP, "A4", 0.12).bend(-7.0, 0.02).level(0.7),
    tone(&VIBES, "C5 F5", 0.45).at(0.12).every(0.08, 1.05).level(0.7),
]);

pub const BLAST: Effect = grand(&[
    tone(&DRUM, "F2", 0.7).bend(19.0, 0.04),
    noise(1100.0, 160.0, 0.8, 0.75).level(1.1),
    noise(1900.0, 1200.0, 3.0, 0.035).at(0.1).grains(6, 0.06, 0.82).level(0.5),
]);

pub const GOAL_MET: Effect = full(&[tone(&BELL, "C5 F5 A5", 0.7).every(0.09, 1.05), tone(&KEYS, "F4", 0.6).level(0.4)]);

pub const NEW_GAME: Effect = full(&[
    tone(&HARP, "D4 F4 A4 C5 D5 F5 A5 C6", 0.5).every(0.06, 1.0),
    tone(&BELL, "D6", 0.9).at(0.5).level(0.8),
    noise(500.0, 4500.0, 1.8, 0.5).swell(0.35).level(0.16),
]);

/// Steel on a jewel.
pub const CHISEL: Effect = full(&[
    tone(&DRUM, "D3", 0.16).bend(10.0, 0.012).level(0.8),
    tone(&GLASS, "A6 D6 F6", 0.3).every(0.03, 0.8),
    noise(4200.0, 2600.0, 2.5, 0.03).grains(4, 0.025, 0.7).level(0.5),
]);

/// The hand is swept off the velvet.
pub const REDEAL: Effect =
    light(&[noise(2600.0, 700.0, 1.6, 0.3).swell(0.08).level(0.5), tone(&HARP, "A5 F5 D5 A4", 0.25).every(0.06, 0.95)]);

pub const OVER: Effect = full(&[
    tone(&VIBES, "D6 A5 F5 E5 C5 A4", 0.55).every(0.12, 1.0).level(0.8),
    tone(&KEYS, "D3 A3 F4 D5", 1.4).at(0.76).every(0.02, 1.05).level(0.45),
])
.jingle();
