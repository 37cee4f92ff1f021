//! The shapes of motion.

use std::f32::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    Linear,
    /// Accelerates, as a falling thing does.
    In,
    Out,
    InOut,
    /// Overshoots a little and comes back.
    Back,
    /// Goes to the target and returns to where it began.
    There,
    /// Swings to the target and past the start a few times, dying away to where it began.
    Wobble,
}

impl Ease {
    /// How far along the change is when this share of its time has gone.
    pub fn at(self, time: f32) -> f32 {
        let rest = 1.0 - time;
        match self {
            Ease::There | Ease::Wobble if time >= 1.0 => 0.0,
            _ if time >= 1.0 => 1.0,
            Ease::Linear => time,
            Ease::In => time * time,
            Ease::Out => 1.0 - rest * rest * rest,
            Ease::InOut => time * time * (3.0 - 2.0 * time),
            Ease::Back => 1.0 - rest * rest * (2.9 * rest - 1.9),
            Ease::There => (time * PI).sin(),
            Ease::Wobble => (time * 4.0 * PI).sin() * rest * 1.14,
        }
    }
}
