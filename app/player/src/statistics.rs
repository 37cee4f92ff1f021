//! Counts of what has happened in the player's games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Merged, Stored};

/// Something that happened, and how many times or how greatly: 12 stars popped, a chain of 5.
pub type Feat = (&'static str, u64);

/// One figure of a feat, which is named with its game: `stars_popped`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Its sum over all time.
    Total(&'static str),
    /// The most at once.
    Peak(&'static str),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// By writer, then by feat. Each device adds only to its own, so merging twice never counts twice.
    totals: BTreeMap<String, BTreeMap<String, u64>>,
    peaks: BTreeMap<String, u64>,
}

impl Stored for Statistics {
    const FORMAT: u32 = 1;
}

impl Merged for Statistics {
    const NAME: &str = "statistics";

    fn merge(&mut self, other: &Statistics) {
        for (writer, theirs) in &other.totals {
            raise_all(self.totals.entry(writer.clone()).or_default(), theirs);
        }
        raise_all(&mut self.peaks, &other.peaks);
    }
}

impl Statistics {
    /// The name under which a store keeps its writer's id. It belongs to the device, so no backup carries it.
    pub const WRITER: &str = "writer";

    pub fn note(&mut self, writer: &str, feat: &str, amount: u64) {
        if amount > 0 {
            let total = self.totals.entry(writer.to_owned()).or_default().entry(feat.to_owned()).or_default();
            *total = total.saturating_add(amount);
            raise(&mut self.peaks, feat, amount);
        }
    }

    /// Raises the peak of a figure that is worked out rather than counted.
    pub(crate) fn reach(&mut self, feat: &str, figure: u64) {
        raise(&mut self.peaks, feat, figure);
    }

    pub fn peak(&self, feat: &str) -> u64 {
        self.peaks.get(feat).copied().unwrap_or(0)
    }

    pub fn total(&self, feat: &str) -> u64 {
        self.totals.values().filter_map(|own| own.get(feat)).fold(0, |sum, part| sum.saturating_add(*part))
    }

    pub fn measure(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Total(feat) => self.total(feat),
            Measure::Peak(feat) => self.peak(feat),
        }
    }
}

fn raise(figures: &mut BTreeMap<String, u64>, name: &str, to: u64) {
    let figure = figures.entry(name.to_owned()).or_default();
    *figure = to.max(*figure);
}

fn raise_all(ours: &mut BTreeMap<String, u64>, theirs: &BTreeMap<String, u64>) {
    theirs.iter().for_each(|(name, &figure)| raise(ours, name, figure));
}
