//! What things sound like when they are struck or plucked.
//!
//! High partials die first, as they do in wood, metal and string. Two partials a hair apart beat slowly, which gives
//! a long note its shimmer.

/// The overtones of an instrument.
#[derive(Debug)]
pub struct Timbre {
    /// Seconds to reach full strength: the softness of the mallet.
    pub attack: f32,
    /// Each partial's multiple of the note's frequency, its strength, and its share of the note's life.
    pub partials: &'static [(f32, f32, f32)],
}

const fn timbre(attack: f32, partials: &'static [(f32, f32, f32)]) -> Timbre {
    Timbre { attack, partials }
}

pub const DROP: Timbre = timbre(0.003, &[(1.0, 1.0, 1.0), (2.0, 0.14, 0.6)]);
pub const WOOD: Timbre = timbre(0.001, &[(1.0, 1.0, 1.0), (2.57, 0.35, 0.5), (4.3, 0.12, 0.3)]);
pub const DRUM: Timbre = timbre(0.003, &[(1.0, 1.0, 1.0), (2.0, 0.55, 0.7), (3.1, 0.35, 0.5), (4.7, 0.2, 0.35)]);
pub const MARIMBA: Timbre = timbre(0.002, &[(1.0, 1.0, 1.0), (2.0, 0.06, 0.5), (4.0, 0.3, 0.28), (9.2, 0.06, 0.09)]);
pub const KALIMBA: Timbre = timbre(0.002, &[(1.0, 1.0, 1.0), (2.0, 0.16, 0.5), (3.0, 0.07, 0.3), (5.9, 0.15, 0.07)]);
pub const GLASS: Timbre = timbre(0.001, &[(1.0, 1.0, 1.0), (2.76, 0.22, 0.4), (5.4, 0.07, 0.18)]);
pub const CELESTA: Timbre = timbre(0.003, &[(1.0, 1.0, 1.0), (2.0, 0.28, 0.7), (4.01, 0.13, 0.35), (6.8, 0.05, 0.1)]);
pub const VIBES: Timbre = timbre(0.004, &[(1.0, 1.0, 1.0), (1.006, 0.16, 1.0), (4.0, 0.2, 0.42), (10.0, 0.035, 0.08)]);
pub const STEEL_PAN: Timbre =
    timbre(0.007, &[(1.0, 1.0, 1.0), (2.004, 0.55, 0.75), (3.0, 0.2, 0.45), (4.02, 0.07, 0.3)]);
pub const BASS: Timbre = timbre(0.01, &[(1.0, 1.0, 1.0), (2.0, 0.6, 0.7), (3.0, 0.3, 0.5), (4.0, 0.14, 0.35)]);
pub const PAD: Timbre =
    timbre(0.6, &[(0.999, 1.0, 1.0), (1.003, 0.4, 1.0), (1.995, 0.22, 0.9), (2.005, 0.16, 0.9), (3.002, 0.08, 0.7)]);
pub const HARP: Timbre =
    timbre(0.004, &[(1.0, 1.0, 1.0), (2.0, 0.45, 0.6), (3.0, 0.22, 0.4), (4.01, 0.1, 0.25), (5.02, 0.05, 0.16)]);
pub const KEYS: Timbre =
    timbre(0.005, &[(1.0, 1.0, 1.0), (2.002, 0.35, 0.7), (3.0, 0.12, 0.4), (4.0, 0.06, 0.22), (7.0, 0.03, 0.06)]);
/// A handbell: its strong overtone is a twelfth, where a church bell's minor third would fight the chords.
pub const BELL: Timbre =
    timbre(0.002, &[(1.0, 1.0, 1.0), (1.003, 0.25, 0.9), (2.0, 0.2, 0.7), (3.0, 0.24, 0.55), (5.2, 0.08, 0.2)]);
