//! What each feature of a board is worth, by the number of stars on it.

use super::features::FEATURES;

/// Values are in this many parts of a point.
pub const POINT: i64 = 256;

/// A weight is given on an empty board and at every [`STRIDE`] stars. It runs straight between them, and then level.
pub const KNOTS: usize = 8;
pub const STRIDE: usize = 30;

/// The rows that come first: the share of its one great pop that each of the two hoards is credited with.
pub const SHARES: usize = 2;

/// The shares, and then what one of each feature costs.
pub type Table = [[i32; KNOTS]; SHARES + FEATURES];

/// Weights set by judgement. They suit any board fairly well, and fitting starts from them.
pub static JUDGED: Table = {
    let shares = [205, 51];
    let costs = [
        3072, 3584, 4096, 1024, 768, -2560, 5120, 7680, 4608, 0, 3072, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        2560, 0, 0, 0, 0, 0, 0,
    ];
    let (mut table, mut row) = ([[0; KNOTS]; SHARES + FEATURES], 0);
    while row < table.len() {
        table[row] = [if row < SHARES { shares[row] } else { costs[row - SHARES] }; KNOTS];
        row += 1;
    }
    table
};

/// The weights for boards with one number of stars.
pub struct Prices {
    pub first: i64,
    pub second: i64,
    costs: [i32; FEATURES],
}

impl Prices {
    pub fn at(table: &Table, stars: u16) -> Prices {
        let knot = (usize::from(stars) / STRIDE).min(KNOTS - 2);
        let beyond = (usize::from(stars) - knot * STRIDE).min(STRIDE) as i32;
        let at = |row: usize| table[row][knot] + (table[row][knot + 1] - table[row][knot]) * beyond / STRIDE as i32;
        Prices { first: at(0).into(), second: at(1).into(), costs: std::array::from_fn(|feature| at(SHARES + feature)) }
    }

    /// What the lie of the stars takes from a position's promise.
    #[inline(always)]
    pub fn drag(&self, features: &[i32; FEATURES]) -> i64 {
        (0..FEATURES).map(|feature| self.costs[feature] * features[feature]).sum::<i32>().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_runs_straight_between_its_knots_and_level_after_the_last() {
        let table = [[0, 150, 75, 0, 0, 0, 0, 300]; SHARES + FEATURES];
        let shares = [0, 12, 30, 40, 60, 210, 676].map(|stars| Prices::at(&table, stars).first);
        assert_eq!(shares, [0, 60, 150, 125, 75, 300, 300]);
    }
}
