//! What each attraction plays, in the key of Home's waltz.

use crate::effect::{Effect, full, grand, light};
use crate::synth::timbre::{
    BASS, BELL, CELESTA, DROP, DRUM, GLASS, HARP, KALIMBA, KEYS, MARIMBA, STEEL_PAN, VIBES, WOOD,
};
use crate::synth::{noise, tone};

/// Stars fly, hammers knock, and the lights come on.
pub const BUILD: Effect = grand(&[
    tone(&CELESTA, "C5 E5 G5 C6 E6", 0.3).every(0.08, 1.0).level(0.5),
    tone(&WOOD, "G4 C5 G4 C5", 0.09).at(0.5).every(0.13, 1.0),
    tone(&HARP, "C4 G4 E5 C6", 1.1).at(1.1).every(0.02, 1.0).level(0.5),
    tone(&BELL, "G5 C6", 1.0).at(1.1).every(0.16, 1.0),
])
.jingle();

pub const CAROUSEL: Effect = full(&[
    tone(&CELESTA, "G4 C5 E5 G5 E5 A5 G5", 0.5).every(0.2, 1.0),
    tone(&HARP, "C4 G4 G4 C4 G4 G4 C4", 0.3).every(0.2, 1.0).level(0.5),
])
.jingle();

pub const CANDYFLOSS: Effect = light(&[
    noise(900.0, 3200.0, 3.0, 0.7).swell(0.04).level(0.3),
    tone(&CELESTA, "E5 G5 C6 E6", 0.5).every(0.12, 0.9),
]);

pub const FOUNTAIN: Effect = light(&[
    tone(&DROP, "C5 G5 E5 A5 D6 G5 C6", 0.18).every(0.12, 0.95).bend(-7.0, 0.02),
    noise(2500.0, 4200.0, 1.0, 1.0).swell(0.2).level(0.15),
]);

pub const HELTER_SKELTER: Effect = full(&[
    tone(&MARIMBA, "C6 B5 A5 G5 F5 E5 D5 C5 G4", 0.25).every(0.1, 1.0),
    tone(&DRUM, "C4", 0.2).at(0.95).bend(7.0, 0.02),
]);

pub const BALLOONS: Effect = light(&[tone(&DROP, "G4 C5 E5 G5", 0.3).every(0.2, 1.0).bend(-9.0, 0.07)]);

pub const BANDSTAND: Effect = full(&[
    tone(&KEYS, "G4 G4 C5 E5 C5 E5 G5", 0.35).every(0.18, 1.0),
    tone(&DRUM, "C3 G3 C3 G3", 0.2).every(0.36, 1.0).level(0.7),
    noise(5000.0, 6000.0, 1.0, 0.5).at(1.08).level(0.12),
])
.jingle();

pub const HIGH_STRIKER: Effect = full(&[
    tone(&WOOD, "C4", 0.1).level(0.4),
    tone(&DRUM, "C3", 0.2).at(0.4).bend(9.0, 0.02),
    tone(&DROP, "C6", 0.35).at(0.42).bend(-19.0, 0.12).level(0.4),
    tone(&BELL, "E6", 1.2).at(0.85),
])
.jingle();

pub const BIG_WHEEL: Effect = full(&[
    tone(&VIBES, "C5 E5 G5 C6 B5 G5 E5 C5", 0.6).every(0.2, 1.0),
    tone(&HARP, "C4 G4", 0.9).every(0.8, 1.0).level(0.5),
])
.jingle();

pub const COCONUT_SHY: Effect = light(&[
    noise(700.0, 2200.0, 2.0, 0.3).swell(0.03).level(0.4),
    tone(&WOOD, "E5 C5 G4 G4", 0.12).at(0.45).every(0.17, 0.75),
]);

pub const PUPPET_THEATRE: Effect = light(&[
    tone(&KALIMBA, "E5 G5 E5 C6 A5 C6", 0.2).every(0.16, 1.0).bend(-3.0, 0.03),
    tone(&WOOD, "C5 C5", 0.08).at(1.0).every(0.12, 1.0),
]);

pub const DODGEMS: Effect = full(&[
    tone(&KEYS, "A4 A4", 0.14).every(0.16, 1.0),
    tone(&DRUM, "D3 G3", 0.22).at(0.5).every(0.5, 0.9).bend(9.0, 0.03),
    noise(5000.0, 3000.0, 4.0, 0.04).grains(9, 0.1, 0.9).level(0.2),
]);

pub const BIG_TOP: Effect = full(&[
    noise(1500.0, 1900.0, 1.2, 0.06).grains(14, 0.045, 1.06).level(0.25),
    tone(&KEYS, "G4 C5 E5 G5", 0.2).at(0.7).every(0.01, 1.0).level(0.6),
    tone(&KEYS, "C5 E5 G5 C6", 1.0).at(0.9).every(0.01, 1.0).level(0.6),
])
.jingle();

pub const TEACUPS: Effect = light(&[tone(&GLASS, "E6 C6 G5 C6 E6 C6 G6", 0.35).every(0.14, 1.0)]);

pub const ICE_CREAM_VAN: Effect =
    full(&[tone(&BELL, "E5 G5 G5 A5 G5 E5 D5 C5", 0.45).every(0.2, 1.0).wobble(0.15)]).jingle();

pub const HOT_AIR_BALLOON: Effect = light(&[
    noise(400.0, 900.0, 0.8, 0.7).swell(0.04),
    tone(&VIBES, "G4 D5 A5", 0.6).at(0.3).every(0.2, 1.0).level(0.5),
]);

pub const HOOK_A_DUCK: Effect = light(&[
    tone(&BASS, "A4 A4 G4", 0.14).every(0.22, 1.0).bend(5.0, 0.04),
    tone(&DROP, "C6 E6", 0.14).at(0.75).every(0.1, 0.7).bend(-7.0, 0.02).level(0.5),
]);

pub const DROP_TOWER: Effect = full(&[
    tone(&WOOD, "C4 D4 E4 F4 G4 A4 B4 C5", 0.09).every(0.15, 1.0),
    tone(&DROP, "C4", 0.6).at(1.5).bend(24.0, 0.15),
    noise(3000.0, 600.0, 1.5, 0.5).at(1.5).swell(0.1).level(0.3),
])
.jingle();

pub const GHOST_TRAIN: Effect = light(&[
    tone(&DROP, "E5 B4", 0.7).swell(0.04).every(0.5, 1.0).bend(-4.0, 0.2).wobble(0.7),
    tone(&BASS, "F3", 0.9).level(0.4),
]);

pub const HALL_OF_MIRRORS: Effect =
    light(&[tone(&GLASS, "C5 G5 D6 D6 G5 C5", 0.4).every(0.15, 1.0).bend(6.0, 0.06).wobble(0.5)]);

pub const FAIR_ORGAN: Effect = full(&[
    tone(&STEEL_PAN, "C5 E5 G5 G5 F5 D5 B4 C5", 0.4).every(0.2, 1.0),
    tone(&BASS, "C3 G3 G3 C3", 0.3).every(0.46, 1.0).level(0.6),
])
.jingle();

pub const CHAIR_SWING: Effect = full(&[
    tone(&HARP, "C4 E4 G4 C5 E5 G5 C6 G5 E5 A5", 0.6).every(0.13, 1.0),
    noise(600.0, 1500.0, 2.0, 1.0).swell(0.5).level(0.12),
])
.jingle();

pub const LANTERN_TREE: Effect = light(&[
    tone(&CELESTA, "A5 E6 D6 G6 C6", 0.7).every(0.15, 0.9),
    noise(3000.0, 4500.0, 1.0, 0.08).grains(8, 0.09, 0.9).level(0.08),
]);

pub const ROLLER_COASTER: Effect = full(&[
    tone(&WOOD, "G4 G4 A4 A4 B4 B4", 0.06).every(0.11, 1.0),
    noise(2200.0, 350.0, 1.2, 1.2).at(0.7).swell(0.25).level(0.5),
    tone(&DROP, "G5 C6", 0.5).at(0.8).every(0.6, 0.9).bend(-7.0, 0.12).wobble(0.4).level(0.5),
])
.jingle();

pub const FORTUNE_TELLER: Effect = light(&[tone(&VIBES, "E4 F4 B4 E5 F5 B5", 0.7).every(0.12, 1.0).wobble(0.2)]);

pub const LITTLE_TRAIN: Effect = full(&[
    tone(&DROP, "E5 G5", 0.25).swell(0.03).bend(-1.0, 0.05),
    tone(&DROP, "E5 G5", 0.5).at(0.3).swell(0.03).bend(-1.0, 0.05),
    noise(1400.0, 800.0, 1.0, 0.1).at(0.8).grains(8, 0.17, 0.92).level(0.5),
])
.jingle();

pub const SWAN_BOATS: Effect = light(&[
    tone(&HARP, "F4 A4 C5 E5 A5", 0.7).every(0.14, 1.0),
    tone(&DROP, "C6 G5", 0.14).at(0.3).every(0.5, 0.8).bend(-7.0, 0.02).level(0.3),
]);

pub const PIRATE_SHIP: Effect = full(&[
    tone(&KEYS, "A4 D5 D5 E5 F5 E5 D5", 0.35).every(0.2, 1.0),
    tone(&DRUM, "D3 A3 D3", 0.3).every(0.6, 1.0).level(0.7),
])
.jingle();

pub const AIRSHIP: Effect = light(&[
    tone(&BASS, "G3 G3 G3 G3 G3 G3 G3 G3 G3 G3", 0.14).every(0.1, 0.97),
    tone(&BELL, "D6 D6", 0.6).at(0.4).every(0.2, 0.9).level(0.5),
]);

pub const CASTLE: Effect =
    full(&[tone(&KEYS, "G4 G4 G4 C5", 0.3).every(0.13, 1.0), tone(&BELL, "E5 G5 C6", 1.0).at(0.65).every(0.25, 1.0)])
        .jingle();

pub const FIREWORKS: Effect = full(&[
    tone(&DROP, "G6", 0.3).bend(-12.0, 0.12).level(0.3),
    tone(&DRUM, "C3 G3 D3", 0.4).at(0.3).every(0.4, 0.9).bend(9.0, 0.02),
    noise(4000.0, 6000.0, 2.0, 0.05).at(0.45).grains(24, 0.06, 0.96).level(0.25),
])
.jingle();
