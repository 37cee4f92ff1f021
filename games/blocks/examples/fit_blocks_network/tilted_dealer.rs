//! Importance sampling of hands: heavy pieces come more often than in a pure game, and count for less.

use tilefair_core::Chance;

use crate::rules::{Family, Hand, Pose};

/// Each family as many times as its weight.
pub struct TiltedDealer(Vec<(Family, u8)>);

impl TiltedDealer {
    /// The weights are in the order of `Family::ALL`.
    pub fn new(weights: [u8; Family::ALL.len()]) -> TiltedDealer {
        TiltedDealer(Family::ALL.into_iter().zip(weights).flat_map(|entry| vec![entry; entry.1.into()]).collect())
    }

    /// A hand, and its chance in a pure game divided by its chance here.
    pub fn deal(&self, chance: &mut Chance) -> (Hand, f32) {
        let mut ratio = 1.0;
        let poses: [Pose; 3] = std::array::from_fn(|_| {
            let (family, weight) = chance.pick(&self.0).expect("some family has a weight");
            ratio *= self.0.len() as f32 / (f32::from(weight) * Family::ALL.len() as f32);
            chance.pick(family.poses()).expect("a family has poses")
        });
        (poses.into(), ratio)
    }
}
