//! How far the missions of the last few days have got. One that is finished is noted in `Progress`, for good.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefair_levels::calendar::Date;
use tilefair_module::Games;

use super::{Mission, counted_on};

/// Counts are kept for this long, so that two devices that meet late still add theirs together.
pub(crate) const DAYS_KEPT: i64 = 7;
/// The entry that rises with each change to a writer's counts, so that a merge does not bring dropped ones back.
const REVISION: &str = "revision";

/// By writer, then by [`Mission::counter`]. Each device adds only to its own, so merging twice never counts twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissionCounts(BTreeMap<String, BTreeMap<String, u64>>);

impl MissionCounts {
    /// Up to its target.
    pub fn reached(&self, mission: Mission) -> u64 {
        let counter = mission.counter();
        let all =
            self.0.values().filter_map(|own| own.get(&counter)).fold(0_u64, |sum, part| sum.saturating_add(*part));
        all.min(mission.target())
    }

    pub(crate) fn note(&mut self, games: Games, writer: &str, today: Date, (event, amount): (&str, u64)) {
        for mission in counted_on(games, today).into_iter().filter(|mission| mission.kind.event == event) {
            let own = self.0.entry(writer.to_owned()).or_default();
            if !own.contains_key(&mission.counter()) {
                // After a journey west, tomorrow's have been counted already.
                let recent = (-1..=DAYS_KEPT).flat_map(|days_ago| counted_on(games, today.add_days(-days_ago)));
                let recent: Vec<String> = recent.map(Mission::counter).collect();
                own.retain(|name, _| name == REVISION || recent.contains(name));
            }
            for (name, amount) in [(mission.counter(), amount), (REVISION.to_owned(), 1)] {
                let count = own.entry(name).or_default();
                *count = count.saturating_add(amount);
            }
        }
    }

    pub(crate) fn merge(&mut self, other: &MissionCounts) {
        for (writer, theirs) in &other.0 {
            let ours = self.0.entry(writer.clone()).or_default();
            if (theirs.get(REVISION), theirs) > (ours.get(REVISION), ours) {
                ours.clone_from(theirs);
            }
        }
    }
}
