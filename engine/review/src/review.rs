//! A whole game's verdicts, and what follows from them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tilefair_core::CompactSort;

use crate::{Measure, Unit, Verdict};

const MOST_TURNING_POINTS: usize = 3;

/// It may be unfinished, and then covers the earlier moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub measure: Measure,
    pub unit: Unit,
    /// The [`Scale::margin`](crate::Scale::margin).
    pub margin: i64,
    /// How many moves were listed.
    pub moves: usize,
    /// How many of them have been looked at, and how many will be.
    pub progress: (usize, usize),
    /// Whether some are passed over because the game is long.
    pub is_sampled: bool,
    /// Whether chance had a hand in any move that was judged.
    pub has_luck: bool,
    /// In order. The clock's moves, a tutorial's and neutral ones have none.
    pub verdicts: Vec<Verdict>,
    /// The curve's value after the last move, once the review is finished.
    pub outcome: Option<i64>,
}

impl Review {
    pub fn is_finished(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn at(&self, place: usize) -> Option<&Verdict> {
        self.verdicts.get(self.verdicts.binary_search_by_key(&place, |verdict| verdict.place).ok()?)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(|verdict| verdict.is_mistake())
    }

    /// The worst first, and of two equally bad the earlier.
    pub fn turning_points(&self) -> Vec<&Verdict> {
        let mut worst: Vec<&Verdict> = self.mistakes().collect();
        worst.order_by_key(|verdict| Reverse(verdict.loss));
        worst.truncate(MOST_TURNING_POINTS);
        worst
    }

    /// The move that gained most over an ordinary one.
    pub fn best_move(&self) -> Option<&Verdict> {
        self.verdicts.iter().filter(|verdict| verdict.gain > 0).min_by_key(|verdict| Reverse(verdict.gain))
    }

    /// How many moves count towards the accuracy.
    pub fn graded(&self) -> usize {
        self.verdicts.iter().filter_map(Verdict::grade).count()
    }

    /// From 0 to 100, and 100 only without a mistake.
    pub fn accuracy(&self) -> u8 {
        let grades = self.verdicts.iter().filter_map(Verdict::grade);
        let (sum, weights) = grades.fold((0, 0), |(sum, all), (grade, weight)| (sum + grade * weight, all + weight));
        sum.checked_div(weights).map_or(100, |mean| mean as u8)
    }

    pub fn lost(&self) -> i64 {
        self.total(|verdict| verdict.loss)
    }

    pub fn gained(&self) -> i64 {
        self.total(|verdict| verdict.gain)
    }

    pub fn luck(&self) -> i64 {
        self.total(|verdict| verdict.luck)
    }

    fn total(&self, part: fn(&Verdict) -> i64) -> i64 {
        self.verdicts.iter().map(part).fold(0, i64::saturating_add)
    }

    /// The curve's value after so many moves, for each position that has one.
    pub fn curve(&self) -> Vec<(usize, i64)> {
        let before_moves = self.verdicts.iter().map(|verdict| (verdict.place - 1, verdict.forecast));
        before_moves.chain(self.outcome.map(|outcome| (self.moves, outcome))).collect()
    }
}
