//! Games that wait on a device: for a connection, or for their player to choose to post.

use serde::{Deserialize, Serialize};
use tilefair_contest::{Contest, Entry, Phase, Seconds};
use tilefair_module::Games;
use tilefair_session::Stored;

use crate::storage::Storage;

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
    pub fn of(storage: &Storage, contest: Contest) -> Option<Unsent> {
        storage.load(&name(contest)).ok().flatten()
    }

    /// The contests that have one. Those that only a later release knows are left for it.
    pub fn contests(storage: &Storage, games: Games) -> Vec<Contest> {
        storage.names().iter().filter_map(|name| Contest::parse(name.strip_prefix(UNSENT)?, games).ok()).collect()
    }

    /// Keeps it, unless it could not be ranked or one as good is waiting.
    pub fn queue(&self, storage: &Storage, contest: Contest, now: Seconds) {
        let can_rank = !self.entry.assisted && contest.phase(now) != Phase::Closed;
        if can_rank && Unsent::of(storage, contest).is_none_or(|kept| kept.merit < self.merit) {
            storage.store(&name(contest), &self.to_json());
        }
    }

    /// Forgets it, as it has had its last answer. A better one that was queued meanwhile stays.
    pub fn settle(&self, storage: &Storage, contest: Contest) {
        if Unsent::of(storage, contest).as_ref() == Some(self) {
            storage.remove(&name(contest));
        }
    }

    /// Leaves nothing of this contest to be sent, now or later.
    pub(super) fn cancel(storage: &Storage, contest: Contest) {
        storage.remove(&name(contest));
    }

    /// Forgets the games that are too late to be taken.
    pub fn tidy(storage: &Storage, games: Games, now: Seconds) {
        for contest in
            Unsent::contests(storage, games).into_iter().filter(|contest| contest.phase(now) == Phase::Closed)
        {
            Unsent::cancel(storage, contest);
        }
    }
}
