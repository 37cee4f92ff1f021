//! How likely the helpful dealer is to draw each family.

use super::{Family, Occupancy};

/// The taken cells at which a board is half full, and at which it is crowded.
const HALF_FULL: u32 = 28;
const CROWDED: u32 = 44;

pub(super) type Weights = [u32; Family::ALL.len()];

/// Every family alike.
pub(super) const EVEN: Weights = [1; _];

/// A family's weight on an empty, a half-full and a crowded board.
const fn by_fullness(family: Family) -> [u32; 3] {
    match family {
        Family::Single => [1, 3, 16],
        Family::Line2 => [2, 8, 18],
        Family::Line3 => [5, 16, 12],
        Family::Line4 => [10, 16, 5],
        Family::Line5 => [10, 12, 2],
        Family::Square2 => [12, 8, 6],
        Family::Square3 => [14, 3, 1],
        Family::Rectangle => [16, 5, 1],
        Family::Corner3 => [4, 8, 16],
        Family::Corner5 => [10, 4, 1],
        Family::Ell => [10, 10, 6],
        Family::Ess => [5, 4, 3],
        Family::Tee => [6, 6, 4],
        Family::Diagonal2 => [1, 1, 3],
        Family::Diagonal3 => [1, 1, 1],
    }
}

/// What a family's weight gains for each line that lacks one cell, and for each that lacks two.
const fn by_lines(family: Family) -> [u32; 2] {
    match family {
        Family::Single | Family::Line3 | Family::Tee => [1, 0],
        Family::Line2 | Family::Corner3 | Family::Ell => [1, 1],
        Family::Square2 => [0, 1],
        _ => [0, 0],
    }
}

/// The weights for a board, in sixteenths so that they shift with every cell.
pub(super) fn helpful(board: Occupancy) -> Weights {
    let count = board.taken.count().min(CROWDED);
    let lacking_one = board.lines_lacking_at_most(1).count();
    let lacking_two = board.lines_lacking_at_most(2).count() - lacking_one;
    Family::ALL.map(|family| {
        let ([empty, half, crowded], [for_one, for_two]) = (by_fullness(family), by_lines(family));
        let base = match count.checked_sub(HALF_FULL) {
            None => between(16 * empty, 16 * half, count, HALF_FULL),
            Some(past_half) => between(16 * half, 16 * crowded, past_half, CROWDED - HALF_FULL),
        };
        base + 16 * (for_one * lacking_one + for_two * lacking_two)
    })
}

fn between(from: u32, to: u32, step: u32, steps: u32) -> u32 {
    (from * (steps - step) + to * step) / steps
}
