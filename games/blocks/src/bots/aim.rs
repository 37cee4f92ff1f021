//! What the expert wants in each mode. Costs are in the unit of the risk, where 1,024 multiplies it by e.

use crate::rules::{Blocks, Cells, Mode, Streak};
use tilefair_core::{Cell, Chance};

use super::beam::{Judge, Position};
use super::features;
use super::weights::WEIGHTS;

/// The worth of a point with no streak. It falls as the streak that multiplies the points grows.
const POINT: i64 = 10;
const STREAK_THAT_HALVES_A_POINT: i64 = 10;
const STREAK_STEP: i32 = 400;
/// The worth of a streak that ends after so many more placements with no clear.
const STREAK_BREATH: [i32; 4] = [0, 0, 700, 1000];
const GEM: i32 = 1000;
const GAP_BESIDE_GEM: i32 = 800;

#[derive(Clone, Copy)]
pub struct Aim {
    goal: Goal,
    /// Sways close choices, so that two runs of one level differ.
    whim: u64,
}

#[derive(Clone, Copy)]
enum Goal {
    Survive,
    /// The worth is in 65,536ths.
    Score {
        worth_of_a_point: i64,
    },
    Gems,
}

impl Aim {
    pub fn new(game: &Blocks, dice: &mut Chance) -> Aim {
        let goal = match game.mode() {
            Mode::Pure => Goal::Survive,
            Mode::Puzzle => Goal::Gems,
            Mode::Classic | Mode::Hard => {
                let shrinkage = STREAK_THAT_HALVES_A_POINT + i64::from(game.streak().length());
                Goal::Score { worth_of_a_point: ((POINT * STREAK_THAT_HALVES_A_POINT) << 16) / shrinkage }
            }
        };
        Aim { goal, whim: u64::from(dice.bits()) << 32 | u64::from(dice.bits()) | 1 }
    }

    /// A number below 32 that depends on the board and this hand's whim.
    #[inline(always)]
    fn sway(&self, filled: Cells) -> i32 {
        (filled.0.wrapping_mul(self.whim) >> 59) as i32
    }
}

impl Judge for Aim {
    #[inline(always)]
    fn cost(&self, position: &Position) -> i32 {
        let (risk, sway) = (risk(position.filled), self.sway(position.filled));
        match self.goal {
            Goal::Survive => risk + sway,
            Goal::Score { worth_of_a_point } => {
                let points = ((i64::from(position.points) * worth_of_a_point) >> 16) as i32;
                risk + sway - points - worth_of_streak(position.streak)
            }
            Goal::Gems if position.gems.is_empty() => i32::MIN / 2 - position.points as i32,
            Goal::Gems => risk + 8 * sway + work_for_gems(position.filled, position.gems),
        }
    }
}

/// The logarithm of the chance that a pure game dies soon, but for a constant.
#[inline(always)]
fn risk(filled: Cells) -> i32 {
    let mut risk = 0;
    features::each(
        filled,
        #[inline(always)]
        |place, amount| risk += i32::from(WEIGHTS[place]) * amount,
    );
    risk
}

#[inline(always)]
fn worth_of_streak(streak: Streak) -> i32 {
    match streak.length() {
        0 => 0,
        length => STREAK_STEP * length as i32 + STREAK_BREATH[usize::from(streak.placements_left())],
    }
}

/// A price for each gem, and for each cell that the fuller of its two lines lacks.
#[inline(always)]
fn work_for_gems(filled: Cells, gems: Cells) -> i32 {
    let (rows, columns) = ((!filled).row_counts(), (!filled).transposed().row_counts());
    let gaps = |gem: Cell| i32::from(rows[usize::from(gem.row)].min(columns[usize::from(gem.col)]));
    gems.iter().map(|gem| GEM + GAP_BESIDE_GEM * gaps(gem)).sum()
}
