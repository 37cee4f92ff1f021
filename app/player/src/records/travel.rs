//! Changes of time zone, which must never cost a streak.

use serde::{Deserialize, Serialize};
use tilefair_contest::Seconds;
use tilefair_levels::calendar::Date;
use tilefair_session::Stored;

use crate::device::Now;
use crate::storage::Storage;

/// Clocks go forward by this much for the summer, which is no journey.
const SUMMER_TIME: Seconds = 3600;

/// The time zone that this device was last in. It is stored from the first daily on.
#[derive(Serialize, Deserialize)]
pub(crate) struct Zone {
    utc_offset_seconds: i32,
}

impl Stored for Zone {
    const FORMAT: u32 = 1;
}

impl Zone {
    /// Its name in a store.
    pub const NAME: &str = "zone";

    pub(super) fn keep(storage: &Storage, now: Now) {
        storage.store(Zone::NAME, &Zone { utc_offset_seconds: now.utc_offset_seconds as i32 }.to_json());
    }

    /// Takes up a change of zone, and gives the dates that it skipped or cut short.
    pub(super) fn follow(storage: &Storage, now: Now) -> Vec<Date> {
        let before = storage.load::<Zone>(Zone::NAME).ok().flatten().map(|zone| zone.utc_offset_seconds.into());
        let Some(before) = before.filter(|&before| before != now.utc_offset_seconds) else { return Vec::new() };
        Zone::keep(storage, now);
        let (today, date_left_behind) = (now.today(), Now { utc_offset_seconds: before, ..now }.today());
        // The app may be opened hours after landing, when the skipped date has ended in the old zone too.
        let has_gone_east = now.utc_offset_seconds - before > SUMMER_TIME;
        let is_lost = |&(days_ago, date): &(i64, Date)| date >= date_left_behind || (has_gone_east && days_ago == 1);
        [1, 2]
            .map(|days_ago| (days_ago, today.add_days(-days_ago)))
            .into_iter()
            .filter(is_lost)
            .map(|it| it.1)
            .collect()
    }
}
