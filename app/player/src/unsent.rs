//! Games that wait on a device: for a connection, or for their player to choose to post.

use serde::{Deserialize, Serialize};

use super::{Contest, Entry, Phase, Seconds};
use crate::{Store, Stored};

/// Each contest's has a name of its own, so that tabs do not overwrite each other's.
const UNSENT: &str = "unsent/";

/// The best game of a contest for which the server has not yet answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unsent {
    pub merit: i64,
    pub entry: Entry,
}

impl Stored for Unsent {
    const FORMAT: u32 = 1;
}

fn name(contest: Contest) -> String {
    format!("{UNSENT}{contest}")
}

impl Unsent {
    pub fn of(store: &impl Store, contest: Contest) -> Option<Unsent> {
        store.load(&name(contest)).ok().flatten()
    }

    /// The contests that have one. Those that only a later release knows are left for it.
    pub fn contests(store: &impl Store) -> Vec<Contest> {
        store.names().iter().filter_map(|name| name.strip_prefix(UNSENT)?.parse().ok()).collect()
    }

    /// Keeps it, unless it could not be ranked or one as good is waiting.
    pub fn queue(&self, store: &impl Store, now: Seconds) {
        let contest = self.entry.contest;
        let can_rank = !self.entry.assisted && contest.phase(now) != Phase::Closed;
        if can_rank && Unsent::of(store, contest).is_none_or(|waiting| waiting.merit < self.merit) {
            store.store(&name(contest), &self.to_json());
        }
    }

    /// Forgets it, as it has had its last answer. A better one that was queued meanwhile stays.
    pub fn settle(&self, store: &impl Store) {
        if Unsent::of(store, self.entry.contest).as_ref() == Some(self) {
            store.remove(&name(self.entry.contest));
        }
    }

    /// Forgets the games that are too late to be taken.
    pub fn tidy(store: &impl Store, now: Seconds) {
        for contest in Unsent::contests(store).into_iter().filter(|contest| contest.phase(now) == Phase::Closed) {
            store.remove(&name(contest));
        }
    }
}
