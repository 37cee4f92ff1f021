//! The positions waiting at one stage of the game, of which only the best distinct ones are kept.

use std::cmp::Reverse;

use super::trail::Step;

/// A position that has been valued but not yet built.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Equal for duplicates.
    pub key: u64,
    pub value: i64,
    pub step: Step,
}

impl Candidate {
    /// The best sorts first. No two distinct positions tie, so no order of arrival shows in the result.
    fn rank(&self) -> (Reverse<i64>, u64) {
        (Reverse(self.value), self.key)
    }
}

#[derive(Clone, Default)]
pub struct Layer {
    candidates: Vec<Candidate>,
    /// Once some have been dropped, the value that a newcomer must beat.
    floor: Option<i64>,
}

impl Layer {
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
        self.keep_best(16 * width);
        self.remove_duplicates();
        self.keep_best(width);
    }

    fn keep_best(&mut self, count: usize) {
        if self.candidates.len() > count {
            let (_, best_dropped, _) = self.candidates.select_nth_unstable_by_key(count, Candidate::rank);
            self.floor = self.floor.max(Some(best_dropped.value));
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
        let mut best = std::mem::take(&mut self.candidates);
        best.sort_unstable_by_key(Candidate::rank);
        best.iter().map(|candidate| candidate.step).collect()
    }
}
