//! Chance for noise and for the players' touch. It is apart from the rules' chance, so sound can never change a game.

/// A linear congruential generator: one multiplication a sample, and white enough in its high bits.
#[derive(Clone, Debug)]
pub(crate) struct Random(u32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9))
    }

    /// A number from −1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}
