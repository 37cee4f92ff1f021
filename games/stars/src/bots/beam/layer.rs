//! The positions waiting at one stage of the game, of which only the best distinct ones are kept.
//!
//! Left alone, a beam fills with the offspring of one position, and more width buys little. So each position has a few
//! niches, and is handicapped by the number of better ones in each.

use super::history::Step;
use crate::bots::outlook::NICHES;
use crate::bots::threads;

/// A position that has been valued but not yet built.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Equal for duplicates.
    pub key: u64,
    pub value: i64,
    pub step: Step,
    /// Each is equal for positions that are alike in one way.
    pub niches: [u16; NICHES],
}

/// How far a candidate is behind the best, then half its key to settle ties, then its place. It is one number, because
/// sorting is much of the work.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u128);

impl Rank {
    fn new(candidate: &Candidate, place: usize, best: i64) -> Rank {
        Rank(u128::from(candidate.key >> 32 << 32 | place as u64)).set_back(best.abs_diff(candidate.value))
    }

    fn set_back(self, by: u64) -> Rank {
        Rank(self.0 + (u128::from(by) << 64))
    }

    fn behind(self) -> i64 {
        (self.0 >> 64) as i64
    }

    fn place(self) -> usize {
        self.0 as u32 as usize
    }
}

/// Shares out the offers, thins the layers that they crowd, and gives the steps to one layer's best, best first.
pub fn choose<'a>(
    layers: &mut [Layer],
    offers: impl Iterator<Item = &'a (usize, Candidate)>,
    layer: usize,
    width: usize,
    threads: usize,
) -> Vec<Step> {
    offers.for_each(|&(layer, candidate)| layers[layer].candidates.push(candidate));
    let Some((chosen, later)) = layers[layer..].split_first_mut() else { return Vec::new() };
    let crowded = later.iter_mut().filter(|later| later.candidates.len() >= 2 * width);
    threads::for_each(std::iter::once(&mut *chosen).chain(crowded), threads, |layer| layer.thin(width));
    std::mem::take(&mut chosen.candidates).iter().map(|candidate| candidate.step).collect()
}

pub struct Layer {
    candidates: Vec<Candidate>,
    floor: Option<i64>,
    /// The handicap for each doubling of each niche.
    crowding: [u32; NICHES],
}

impl Layer {
    pub fn new(crowding: [u32; NICHES]) -> Layer {
        Layer { candidates: Vec::new(), floor: None, crowding }
    }

    /// Once some have been dropped, the value that a newcomer must beat.
    pub fn floor(&self) -> Option<i64> {
        self.floor
    }

    /// Keeps the best `width` distinct positions, best first.
    fn thin(&mut self, width: usize) {
        self.remove_duplicates();
        let Some(best) = self.candidates.iter().map(|candidate| candidate.value).max() else { return };
        let rank = |(place, candidate)| Rank::new(candidate, place, best);
        let mut ranks: Vec<Rank> = self.candidates.iter().enumerate().map(rank).collect();
        self.keep_best(&mut ranks, 16 * width, best);
        if ranks.len() > width && self.crowding != [0; NICHES] {
            self.handicap_crowds(&mut ranks);
        }
        self.keep_best(&mut ranks, width, best);
        ranks.sort_unstable();
        self.candidates = ranks.iter().map(|rank| self.candidates[rank.place()]).collect();
    }

    /// Two niches that share a slot of the table count as one, which does no harm.
    fn handicap_crowds(&self, ranks: &mut [Rank]) {
        ranks.sort_unstable();
        let mask = (4 * ranks.len()).next_power_of_two().min(1 << u16::BITS) - 1;
        let mut crowds = vec![[0_u32; NICHES]; mask + 1];
        for rank in ranks {
            let mut handicap = 0;
            for (kind, niche) in self.candidates[rank.place()].niches.into_iter().enumerate() {
                let crowd = &mut crowds[usize::from(niche) & mask][kind];
                *crowd += 1;
                handicap += self.crowding[kind] / 2 * u64::from(*crowd).pow(2).ilog2();
            }
            *rank = rank.set_back(handicap.into());
        }
    }

    fn keep_best(&mut self, ranks: &mut Vec<Rank>, count: usize, best: i64) {
        if ranks.len() > count {
            let (_, best_dropped, _) = ranks.select_nth_unstable(count);
            self.floor = self.floor.max(Some(best - best_dropped.behind()));
            ranks.truncate(count);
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
}

#[cfg(test)]
mod tests {
    use crate::rules::board::{Cells, Large};

    use super::*;

    #[test]
    fn a_position_unlike_the_rest_outlasts_a_slightly_better_one_in_a_crowd() {
        let tap = Large::from_columns(|_| 1).first().unwrap();
        let offers = [(0, 100, 7), (1, 99, 7), (2, 95, 8), (3, 80, 9)].map(|(place, value, niche)| {
            (0, Candidate { key: place.into(), value, step: Step { layer: 0, place, tap }, niches: [niche; NICHES] })
        });
        let kept = |crowding| {
            let steps = choose(&mut [Layer::new([crowding; NICHES])], offers.iter(), 0, 2, 1);
            steps.iter().map(|step| step.place).collect::<Vec<_>>()
        };
        assert_eq!([kept(0), kept(4)], [[0, 1], [0, 2]]);
    }
}
