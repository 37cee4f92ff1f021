//! The positions waiting at one stage of the game, of which only the best distinct ones are kept.
//!
//! Left alone, a beam fills with the offspring of one position, and more width buys little. So each position has a
//! niche, and is handicapped by the number of better ones in it.

use std::cmp::Reverse;

use super::history::Step;

/// A position that has been valued but not yet built.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Equal for duplicates.
    pub key: u64,
    pub value: i64,
    pub step: Step,
    /// Equal for positions that are much alike.
    pub niche: u32,
    pub handicap: u32,
}

impl Candidate {
    fn standing(&self) -> i64 {
        self.value - i64::from(self.handicap)
    }

    /// The best sorts first. No two distinct positions tie, so no order of arrival shows in the result.
    fn rank(&self) -> (Reverse<i64>, u64) {
        (Reverse(self.standing()), self.key)
    }
}

#[derive(Clone)]
pub struct Layer {
    candidates: Vec<Candidate>,
    /// Once some have been dropped, the value that a newcomer must beat.
    floor: Option<i64>,
    /// The handicap for each doubling of a niche.
    crowding: u32,
}

impl Layer {
    pub fn new(crowding: u32) -> Layer {
        Layer { candidates: Vec::new(), floor: None, crowding }
    }

    #[inline(always)]
    pub fn admits(&self, value: i64) -> bool {
        self.floor.is_none_or(|floor| value > floor)
    }

    pub fn has_dropped_any(&self) -> bool {
        self.floor.is_some()
    }

    pub fn is_crowded(&self, width: usize) -> bool {
        self.candidates.len() >= 2 * width
    }

    pub fn push(&mut self, candidate: Candidate) {
        self.candidates.push(candidate);
    }

    /// Keeps the best `width` distinct positions.
    pub fn thin(&mut self, width: usize) {
        self.candidates.iter_mut().for_each(|candidate| candidate.handicap = 0);
        self.keep_best(16 * width);
        self.remove_duplicates();
        if self.candidates.len() > width && self.crowding > 0 {
            self.handicap_crowds();
        }
        self.keep_best(width);
    }

    /// Two niches that share a slot of the table count as one, which does no harm.
    fn handicap_crowds(&mut self) {
        self.sort();
        let mask = (4 * self.candidates.len()).next_power_of_two() - 1;
        let mut crowds = vec![0_u32; mask + 1];
        for candidate in &mut self.candidates {
            let crowd = &mut crowds[candidate.niche as usize & mask];
            *crowd += 1;
            candidate.handicap = self.crowding / 2 * u64::from(*crowd).pow(2).ilog2();
        }
    }

    fn sort(&mut self) {
        self.candidates.sort_unstable_by_key(Candidate::rank);
    }

    fn keep_best(&mut self, count: usize) {
        if self.candidates.len() > count {
            let (_, best_dropped, _) = self.candidates.select_nth_unstable_by_key(count, Candidate::rank);
            self.floor = self.floor.max(Some(best_dropped.standing()));
            self.candidates.truncate(count);
        }
    }

    /// Keys are already well mixed, so they index an open table directly.
    fn remove_duplicates(&mut self) {
        const VACANT: u32 = u32::MAX;
        let mask = (2 * self.candidates.len()).next_power_of_two() - 1;
        let (mut table, mut kept) = (vec![VACANT; mask + 1], 0);
        for next in 0..self.candidates.len() {
            let candidate = self.candidates[next];
            let mut slot = candidate.key as usize & mask;
            while table[slot] != VACANT && self.candidates[table[slot] as usize].key != candidate.key {
                slot = (slot + 1) & mask;
            }
            if table[slot] == VACANT {
                table[slot] = kept as u32;
                self.candidates[kept] = candidate;
                kept += 1;
            } else if candidate.value > self.candidates[table[slot] as usize].value {
                self.candidates[table[slot] as usize] = candidate;
            }
        }
        self.candidates.truncate(kept);
    }

    /// Empties the layer, and gives the steps to its best `width` positions, best first.
    pub fn take(&mut self, width: usize) -> Vec<Step> {
        self.thin(width);
        self.sort();
        std::mem::take(&mut self.candidates).iter().map(|candidate| candidate.step).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::board::{Cells, Large};

    use super::*;

    #[test]
    fn a_position_unlike_the_rest_outlasts_a_slightly_better_one_in_a_crowd() {
        let kept = |crowding| {
            let (mut layer, tap) = (Layer::new(crowding), Large::from_columns(|_| 1).first().unwrap());
            for (place, value, niche) in [(0, 100, 7), (1, 99, 7), (2, 95, 8), (3, 80, 9)] {
                layer.push(Candidate {
                    key: place.into(),
                    value,
                    step: Step { layer: 0, place, tap },
                    niche,
                    handicap: 0,
                });
            }
            layer.take(2).iter().map(|step| step.place).collect::<Vec<_>>()
        };
        assert_eq!([kept(0), kept(10)], [[0, 1], [0, 2]]);
    }
}
