//! The quick estimate of a board's risk, which steers every search.

use super::features;
use super::weights::WEIGHTS;
use crate::rules::Cells;

/// The logarithm of the chance that a pure game dies soon, but for a constant. Adding 1,024 multiplies the chance by e.
#[inline(always)]
pub fn linear_risk(taken: Cells) -> i32 {
    let mut risk = 0;
    features::each(
        taken,
        #[inline(always)]
        |place, amount| risk += i32::from(WEIGHTS[place]) * amount,
    );
    risk
}
