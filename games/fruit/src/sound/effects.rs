//! Fruit: marimba, steel pan and water, in F major.

use tilefair_sound::effect::{Effect, faint, full, grand, light};
use tilefair_sound::timbre::{BELL, CELESTA, DROP, DRUM, GLASS, HARP, MARIMBA, STEEL_PAN, WOOD};
use tilefair_sound::{noise, tone};

pub const SELECT: Effect = faint(&[tone(&MARIMBA, "C5", 0.14).bend(-2.0, 0.008)]);

pub const SWAP: Effect = light(&[
    noise(700.0, 2400.0, 1.8, 0.11).swell(0.045).level(0.5),
    tone(&DROP, "C5", 0.14).swell(0.025).bend(-7.0, 0.03),
]);

pub const SWAP_BACK: Effect = light(&[
    noise(2000.0, 600.0, 1.8, 0.11).swell(0.04).level(0.35),
    tone(&MARIMBA, "A4 F4", 0.2).every(0.085, 0.9).bend(2.0, 0.02),
]);

pub const MATCH: Effect = full(&[
    tone(&DROP, "F5", 0.1).bend(-14.0, 0.011).level(0.7),
    tone(&MARIMBA, "F4 C5 F5", 0.38).every(0.038, 1.1).level(0.75),
    noise(1500.0, 3200.0, 2.5, 0.035).grains(3, 0.03, 0.7).level(0.3),
])
.for_combos();

pub const LAND: Effect = faint(&[tone(&DRUM, "F4", 0.09).bend(5.0, 0.008)]);

pub const MAKE: Effect = full(&[
    tone(&STEEL_PAN, "F4 C5 F5", 0.35).every(0.05, 1.05).level(0.7),
    tone(&BELL, "C6", 0.8).at(0.15),
    noise(1500.0, 6000.0, 2.5, 0.25).swell(0.13).level(0.12),
]);

pub const WIND: Effect = full(&[
    noise(450.0, 3600.0, 2.2, 0.55).swell(0.15),
    noise(900.0, 2200.0, 9.0, 0.5).swell(0.2).level(0.45),
    tone(&HARP, "C5 F5 G5 C6", 0.35).at(0.1).every(0.05, 0.9).level(0.55),
]);

pub const WATER: Effect = full(&[
    noise(2800.0, 350.0, 1.0, 0.65).swell(0.1).level(0.75),
    tone(&DROP, "C6 G5 A5 F5 D5 F5 C5 F4", 0.12).at(0.06).every(0.052, 0.96).bend(-9.0, 0.016),
]);

pub const SOLAR: Effect = grand(&[
    tone(&STEEL_PAN, "F4 C5 A5", 0.9).swell(0.2).bend(-2.0, 0.07).level(0.5),
    tone(&CELESTA, "F5 G5 A5 C6 D6 F6 A6", 0.55).at(0.16).every(0.05, 0.93),
    noise(2500.0, 7000.0, 2.5, 0.7).swell(0.25).level(0.1),
]);

pub const VOLCANO: Effect = grand(&[
    noise(140.0, 700.0, 1.5, 0.1).swell(0.15).level(0.5),
    tone(&DRUM, "F2", 0.75).at(0.15).bend(19.0, 0.04),
    noise(950.0, 150.0, 0.8, 0.8).at(0.15).level(1.1),
    noise(1700.0, 1200.0, 3.0, 0.035).at(0.24).grains(7, 0.06, 0.85).level(0.55),
]);

pub const EARTH: Effect = grand(&[
    tone(&DRUM, "C3 F2", 0.5).every(0.12, 1.0).bend(12.0, 0.02).level(0.8),
    noise(1300.0, 600.0, 2.5, 0.07).grains(8, 0.045, 0.9),
    noise(380.0, 140.0, 1.0, 0.8).swell(0.05).level(0.7),
    tone(&WOOD, "C5 G4 F4 C4", 0.15).at(0.03).every(0.085, 0.9).level(0.6),
]);

pub const COMBO: Effect = grand(&[
    noise(400.0, 4000.0, 2.0, 0.15).swell(0.18).level(0.4),
    tone(&MARIMBA, "F4 A4 C5 F5", 0.2).every(0.045, 1.1).level(0.5),
    tone(&DRUM, "F2", 0.7).at(0.19).bend(19.0, 0.03),
    tone(&STEEL_PAN, "F4 C5 A5 F6", 1.1).at(0.19).every(0.018, 0.85).level(0.75),
    noise(3000.0, 900.0, 0.9, 0.7).at(0.19).level(0.25),
]);

pub const SHELL: Effect = light(&[
    tone(&WOOD, "D5 A5", 0.09).every(0.035, 0.6),
    noise(2200.0, 1600.0, 2.5, 0.03).grains(4, 0.025, 0.65).level(0.6),
]);

pub const ICE: Effect = light(&[
    noise(4200.0, 3000.0, 2.5, 0.025).grains(4, 0.018, 0.7).level(0.7),
    tone(&GLASS, "A6 D6 G6", 0.25).at(0.01).every(0.04, 0.8),
]);

pub const NET: Effect = light(&[
    noise(1400.0, 2600.0, 2.0, 0.025).grains(3, 0.016, 1.0).level(0.5),
    tone(&HARP, "C5", 0.25).at(0.035).bend(-5.0, 0.02).wobble(0.3),
]);

pub const SYRUP: Effect = light(&[
    tone(&DROP, "F4 C5", 0.16).swell(0.015).every(0.075, 0.8).bend(-10.0, 0.035),
    noise(500.0, 1700.0, 5.0, 0.16).swell(0.03).level(0.45),
]);

pub const SEAWEED: Effect = light(&[
    noise(1800.0, 2800.0, 1.8, 0.06).grains(4, 0.035, 0.75).level(0.7),
    tone(&DROP, "G5", 0.15).at(0.03).bend(-9.0, 0.022),
]);

pub const SPREAD: Effect = light(&[
    tone(&STEEL_PAN, "D4", 0.42).swell(0.08).bend(-5.0, 0.09).wobble(0.6),
    noise(500.0, 1000.0, 4.0, 0.07).grains(5, 0.06, 0.9).level(0.4),
]);

/// A dry crack, then the two halves knocking hollowly.
pub const DRIFTWOOD: Effect = light(&[
    noise(3000.0, 1100.0, 1.4, 0.035).grains(2, 0.018, 1.1).level(0.7),
    tone(&WOOD, "F4 C4", 0.16).at(0.03).every(0.085, 0.75).bend(3.0, 0.012),
    tone(&MARIMBA, "F3", 0.22).at(0.03).level(0.45),
]);

/// Hollow bounces that come closer together, and a chime.
pub const COCONUT: Effect = full(&[
    tone(&WOOD, "C4 F4", 0.16).every(0.11, 0.8).bend(4.0, 0.012),
    tone(&WOOD, "A4 C5", 0.12).at(0.19).every(0.055, 0.8).level(0.6),
    tone(&STEEL_PAN, "F5", 0.45).at(0.28).level(0.55),
]);

/// A wet clap, and the pearl ringing as it leaves.
pub const CLAM: Effect = light(&[
    tone(&DROP, "C5", 0.09).bend(-8.0, 0.012).level(0.7),
    tone(&CELESTA, "C6 F6", 0.35).at(0.05).every(0.06, 0.9),
]);

pub const REEF: Effect = light(&[
    noise(1500.0, 500.0, 1.8, 0.06).grains(5, 0.035, 0.8),
    tone(&DRUM, "C4", 0.2).bend(7.0, 0.015).level(0.6),
    tone(&GLASS, "F6 C6", 0.14).at(0.05).every(0.06, 0.7).level(0.3),
]);

/// A shell's crack with the ring of glazed pottery.
pub const PAINTED_SHELL: Effect = light(&[
    noise(2600.0, 1800.0, 2.5, 0.03).grains(3, 0.022, 0.65).level(0.55),
    tone(&GLASS, "C6 A5", 0.22).every(0.05, 0.8).level(0.7),
    tone(&WOOD, "F5", 0.08).level(0.6),
]);

/// A thump on planks, with coins shifting inside.
pub const CHEST: Effect = light(&[
    tone(&WOOD, "F3", 0.18).bend(5.0, 0.012),
    tone(&GLASS, "G6 D6 A6", 0.09).at(0.04).every(0.035, 0.75).level(0.35),
]);

pub const CHEST_OPENS: Effect = full(&[
    noise(500.0, 1300.0, 6.0, 0.04).grains(5, 0.028, 1.0).level(0.4),
    tone(&CELESTA, "F5 A5 C6 F6 A6", 0.55).at(0.1).every(0.055, 0.95),
    tone(&STEEL_PAN, "F4 C5", 0.6).at(0.1).every(0.012, 1.0).level(0.5),
]);

/// A snap of claws, and a squeak.
pub const CRAB: Effect = light(&[
    tone(&WOOD, "A5 A5", 0.05).every(0.05, 0.9),
    tone(&DROP, "D6", 0.16).at(0.07).bend(-7.0, 0.04).wobble(0.5).level(0.6),
]);

pub const SCUTTLE: Effect = faint(&[tone(&WOOD, "D6 A5 C6 G5 D6 A5", 0.04).every(0.042, 0.95)]);

pub const CURRENT: Effect = faint(&[
    noise(500.0, 1400.0, 1.4, 0.32).swell(0.12),
    tone(&DROP, "F5 A5", 0.1).at(0.1).every(0.09, 0.8).bend(-7.0, 0.02).level(0.4),
]);

pub const SHUFFLE: Effect = light(&[
    tone(&MARIMBA, "F4 C5 A4 D5 C5 G5 D5 A5 F5", 0.2).every(0.052, 1.0),
    noise(3800.0, 3800.0, 1.8, 0.06).swell(0.012).grains(8, 0.06, 0.95).level(0.2),
]);

/// A wooden mallet: a hard knock over a deep thud.
pub const HAMMER: Effect = full(&[
    tone(&DRUM, "F3", 0.26).bend(14.0, 0.014),
    tone(&WOOD, "C5 F5", 0.12).every(0.02, 0.7).level(0.8),
    noise(2400.0, 700.0, 1.2, 0.08).level(0.5),
]);

/// Tines through sand, with a run up the marimba.
pub const RAKE: Effect = full(&[
    noise(1400.0, 3000.0, 1.8, 0.07).grains(9, 0.045, 0.97).level(0.6),
    tone(&MARIMBA, "F4 G4 A4 C5 D5 F5 G5 A5", 0.2).every(0.05, 1.0).level(0.8),
]);

pub const GOAL: Effect = full(&[tone(&BELL, "C6 F6", 0.7).every(0.085, 1.0), tone(&MARIMBA, "F5", 0.3).level(0.5)]);

pub const PRAISE: Effect = full(&[
    tone(&STEEL_PAN, "F4 A4 C5", 0.35).every(0.075, 1.0).level(0.8),
    tone(&STEEL_PAN, "A4 C5 F5", 0.9).at(0.26).every(0.012, 1.3).level(0.5),
]);
