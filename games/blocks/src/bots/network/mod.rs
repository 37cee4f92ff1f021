//! A neural network that corrects the linear risk. It has one hidden layer, and uses only integers.

mod big_poses;
pub mod inputs;
mod symmetry;

use super::risk::linear_risk;
use crate::rules::Cells;

pub const HIDDEN: usize = 16;
/// Two rows follow those of the inputs: the hidden units' weights for the linear risk, and the output's for the units.
pub const LINEAR_ROW: usize = inputs::COUNT;
pub const OUTPUT_ROW: usize = LINEAR_ROW + 1;
/// The whole numbers that stand for a weight of 1, and for a risk of 1.
pub const WEIGHT_UNIT: i32 = 256;
pub const RISK_UNIT: i32 = 1024;

/// Its rows, each with a signed byte for every hidden unit.
#[derive(Clone, Copy)]
pub struct Network<'a>(pub &'a [u8]);

impl Network<'_> {
    /// What to add to the linear risk of a board that has no gap or crate.
    #[inline(always)]
    pub fn correction(self, filled: Cells) -> i32 {
        let (rows, linear) = (self.0.as_chunks::<HIDDEN>().0, linear_risk(filled));
        let mut sums = rows[LINEAR_ROW].map(|weight| signed(weight) * linear / RISK_UNIT);
        inputs::each(
            filled,
            #[inline(always)]
            |input| {
                for (sum, weight) in sums.iter_mut().zip(rows[input]) {
                    *sum += signed(weight);
                }
            },
        );
        let output: i32 = sums.into_iter().zip(rows[OUTPUT_ROW]).map(|(sum, weight)| sum.max(0) * signed(weight)).sum();
        output / (WEIGHT_UNIT * WEIGHT_UNIT / RISK_UNIT)
    }
}

#[inline(always)]
fn signed(weight: u8) -> i32 {
    i32::from(weight.cast_signed())
}
