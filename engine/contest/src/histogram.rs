//! How the results of a contest are spread, on an axis that a few wild results cannot stretch.

use std::ops::{ControlFlow, RangeInclusive};

use serde::{Deserialize, Serialize};
use tilefair_core::CompactSort;

const MOST_BARS: i64 = 24;

/// Counts of merits. The first and the last bar also hold all that lie beyond them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram {
    /// The lowest merit of the first bar.
    pub from: i64,
    /// How many merits each bar covers.
    pub width: i64,
    pub counts: Vec<i64>,
}

/// A contest's entries, without those that are copies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spread {
    #[serde(flatten)]
    pub histogram: Histogram,
    pub players: i64,
    /// The asker's merit, unless they have no entry or it is a copy.
    pub own: Option<i64>,
    /// How many of the players have a lower merit than that.
    pub beaten: i64,
    /// How many of the others have the same.
    pub tied: i64,
}

/// A search for the merits among which nearly all entries lie. Each step needs only a few counts, however many play.
#[derive(Clone, Debug)]
pub struct Zoom {
    /// The next step wants the count of each `merit >> shift` among `merits`.
    pub shift: u32,
    pub merits: RangeInclusive<i64>,
    /// How many lie below `merits`.
    below: i64,
    total: i64,
}

impl Zoom {
    pub fn new(total: i64) -> Zoom {
        Zoom { shift: 16, merits: i64::MIN..=i64::MAX, below: 0, total }
    }

    /// Takes each group that is wanted and its count, the lowest first.
    pub fn step(&self, groups: &[(i64, i64)]) -> ControlFlow<Histogram, Zoom> {
        let trimmed = if self.total < 10 { 0 } else { (self.total / 50).max(1) };
        let (mut passed, mut core) = (self.below, None);
        for &(group, count) in groups {
            if passed + count > trimmed && passed < self.total - trimmed {
                let (first, below, _) = core.unwrap_or((group, passed, group));
                core = Some((first, below, group));
            }
            passed += count;
        }
        let Some((first, below, last)) = core else { return ControlFlow::Break(Histogram::default()) };
        let span = last - first + 1;
        let closer = (MOST_BARS / span).checked_ilog2().unwrap_or(0).min(self.shift);
        if closer > 0 {
            let merits = first << self.shift..=(last << self.shift) + ((1 << self.shift) - 1);
            return ControlFlow::Continue(Zoom { shift: self.shift - closer, merits, below, total: self.total });
        }
        let groups_a_bar = (span + MOST_BARS - 1) / MOST_BARS;
        let bar = |group: i64| ((group.clamp(first, last) - first) / groups_a_bar) as usize;
        let mut counts = vec![0; bar(last) + 1];
        let beyond = [(first, self.below), (last, (self.total - passed).max(0))];
        groups.iter().chain(&beyond).for_each(|&(group, count)| counts[bar(group)] += count);
        ControlFlow::Break(Histogram { from: first << self.shift, width: groups_a_bar << self.shift, counts })
    }
}

impl Histogram {
    pub fn of(mut merits: Vec<i64>) -> Histogram {
        merits.order();
        let mut zoom = Zoom::new(merits.len() as i64);
        loop {
            let wanted: Vec<i64> =
                merits.iter().filter(|merit| zoom.merits.contains(merit)).map(|merit| merit >> zoom.shift).collect();
            let groups: Vec<_> = wanted.chunk_by(i64::eq).map(|same| (same[0], same.len() as i64)).collect();
            match zoom.step(&groups) {
                ControlFlow::Continue(closer) => zoom = closer,
                ControlFlow::Break(histogram) => return histogram,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_wild_score_is_folded_into_the_last_bar() {
        let honest = (0..30).map(|player| 2000 + 100 * player);
        let Histogram { from, width, counts } = Histogram::of(honest.chain([42_770_735]).collect());
        assert_eq!((from, width, counts.len(), counts.iter().sum::<i64>()), (2048, 128, 23, 31));
    }

    #[test]
    fn counts_of_moves_get_a_bar_each() {
        assert_eq!(Histogram::of(vec![-9, -12, -9, -10]), Histogram { from: -12, width: 1, counts: vec![1, 0, 1, 2] });
        assert!(Histogram::of(Vec::new()).counts.is_empty());
    }
}
