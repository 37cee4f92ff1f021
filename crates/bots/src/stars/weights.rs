//! What each feature of a board is worth. These are set by judgement, not fitted.

use super::features::FEATURES;

/// Values are in this many parts of a point.
pub const POINT: i64 = 256;

/// A weight on an empty board, at [`MIDDLE`] stars and at [`FULL`] or more. It runs straight between them.
type Curve = [i32; 3];
const MIDDLE: i32 = 100;
const FULL: i32 = 225;

/// The share of its one great pop that each saved colour is credited with.
const FIRST: Curve = [205, 205, 205];
const SECOND: Curve = [51, 51, 51];

/// What one of each feature costs.
const COSTS: [Curve; FEATURES] = [
    // Pieces of the unsaved colours.
    [3072, 3072, 3072],
    // Pieces of the first colour.
    [7680, 7680, 7680],
    // Pieces of the second colour.
    [4608, 4608, 4608],
    // Lone stars of the unsaved colours.
    [3584, 3584, 3584],
    // Lone stars of the second colour.
    [3072, 3072, 3072],
    // Lone stars of the first colour.
    [0, 0, 0],
    // Lone stars, not of the first colour, that no single fall would match.
    [4096, 4096, 4096],
    // Lone stars, not of the first colour, in the bottom three rows.
    [1024, 1024, 1024],
    // Stars, not of the first colour, that no pop would move or bring a new neighbour.
    [768, 768, 768],
    // Stars under the first colour.
    [1024, 1024, 1024],
    // Stars of the first colour in the bottom three rows.
    [0, 0, 0],
    // Stars of the first colour above the seventh row.
    [0, 0, 0],
    // Unsaved stars beside the first colour.
    [0, 0, 0],
    // Columns.
    [-2560, -2560, -2560],
    // Columns with an unsaved star.
    [5120, 5120, 5120],
    // Columns where the first colour does not join up with the next.
    [2560, 2560, 2560],
];

/// The weights for boards with one number of stars.
pub struct Weights {
    pub first: i64,
    pub second: i64,
    costs: [i32; FEATURES],
}

impl Weights {
    pub fn at(stars: u16) -> Weights {
        let stars = i32::from(stars).min(FULL);
        let at = |[empty, middle, full]: Curve| match stars {
            ..MIDDLE => empty + (middle - empty) * stars / MIDDLE,
            _ => middle + (full - middle) * (stars - MIDDLE) / (FULL - MIDDLE),
        };
        Weights { first: at(FIRST).into(), second: at(SECOND).into(), costs: COSTS.map(at) }
    }

    /// What the lie of the stars takes from a position's promise.
    #[inline(always)]
    pub fn drag(&self, features: &[i32; FEATURES]) -> i64 {
        (0..FEATURES).map(|feature| self.costs[feature] * features[feature]).sum::<i32>().into()
    }
}
