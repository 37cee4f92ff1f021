//! Counts of what has happened in the player's games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefair_core::GameId;
use tilefair_session::{Measure, Stored};

use super::accuracy::Accuracies;
use crate::missions::counts::MissionCounts;
use crate::progress::is_default;
use crate::storage::Merged;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// By writer, then by the figure's name. Each device adds only to its own, so merging twice never counts twice.
    totals: BTreeMap<String, BTreeMap<String, u64>>,
    peaks: BTreeMap<String, u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub missions: MissionCounts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub accuracy: Accuracies,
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
        self.missions.merge(&other.missions);
        self.accuracy.merge(&other.accuracy);
    }
}

impl Statistics {
    /// The name under which a store keeps its writer's id. It belongs to the device, so no backup carries it.
    pub const WRITER: &str = "writer";

    /// The name of a figure that every game has: `moves`, `played`, `won` or `levels`.
    pub fn of_game(game: GameId, figure: &str) -> String {
        format!("{}_{figure}", game.name())
    }

    pub fn note(&mut self, writer: &str, name: &str, amount: u64) {
        if amount > 0 {
            let total = self.totals.entry(writer.to_owned()).or_default().entry(name.to_owned()).or_default();
            *total = total.saturating_add(amount);
            raise(&mut self.peaks, name, amount);
        }
    }

    /// Raises the peak of a figure that is worked out rather than counted.
    pub(crate) fn reach(&mut self, name: &str, figure: u64) {
        raise(&mut self.peaks, name, figure);
    }

    pub fn peak(&self, name: &str) -> u64 {
        self.peaks.get(name).copied().unwrap_or(0)
    }

    pub fn total(&self, name: &str) -> u64 {
        self.totals.values().filter_map(|own| own.get(name)).fold(0, |sum, part| sum.saturating_add(*part))
    }

    pub fn measure(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Total(name) => self.total(name),
            Measure::Peak(name) => self.peak(name),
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
