//! Games that wait on a device: for a connection, or for their player to choose to post.

use serde::{Deserialize, Serialize};
use tilefair_contest::{Contest, Entry, Phase, Seconds};
use tilefair_module::Games;
use tilefair_session::Stored;

use crate::storage::Storage;

/// Each contest's has a name of its own, so that tabs do not overwrite each other's.
const UNSENT: &str = "unsent/";
/// The server's copy of a game can be deleted, so one is kept here for as long as its contest takes entries.
const SENT: &str = "sent/";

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

fn sent_name(contest: Contest) -> String {
    format!("{SENT}{contest}")
}

fn contests_under(prefix: &str, storage: &Storage, games: Games) -> Vec<Contest> {
    storage.names().iter().filter_map(|name| Contest::parse(name.strip_prefix(prefix)?, games).ok()).collect()
}

impl Unsent {
    pub fn of(storage: &Storage, contest: Contest) -> Option<Unsent> {
        storage.load(&name(contest)).ok().flatten()
    }

    /// The contests that have one. Those that only a later release knows are left for it.
    pub fn contests(storage: &Storage, games: Games) -> Vec<Contest> {
        contests_under(UNSENT, storage, games)
    }

    /// Keeps it, unless it could not be ranked or one as good is waiting.
    pub fn queue(&self, storage: &Storage, contest: Contest, now: Seconds) {
        let can_rank = !self.entry.assisted && contest.phase(now) != Phase::Closed;
        if can_rank {
            self.keep_if_better(storage, &name(contest));
        }
    }

    fn keep_if_better(&self, storage: &Storage, name: &str) {
        if storage.load::<Unsent>(name).ok().flatten().is_none_or(|kept| kept.merit < self.merit) {
            storage.store(name, &self.to_json());
        }
    }

    /// Forgets it, as it has had its last answer. A better one that was queued meanwhile stays.
    pub fn settle(&self, storage: &Storage, contest: Contest) {
        if Unsent::of(storage, contest).as_ref() == Some(self) {
            storage.remove(&name(contest));
        }
    }

    /// Notes that the server has taken it.
    pub(super) fn keep_as_sent(&self, storage: &Storage, contest: Contest) {
        self.keep_if_better(storage, &sent_name(contest));
    }

    /// The server has let go of every game, so each waits again for its player to choose to post.
    pub(super) fn take_back_sent(storage: &Storage, games: Games) {
        for contest in contests_under(SENT, storage, games) {
            if let Ok(Some(game)) = storage.load::<Unsent>(&sent_name(contest)) {
                storage.remove(&sent_name(contest));
                game.keep_if_better(storage, &name(contest));
            }
        }
    }

    /// Leaves nothing of this contest to be sent, now or later.
    pub(super) fn cancel(storage: &Storage, contest: Contest) {
        storage.remove(&name(contest));
        storage.remove(&sent_name(contest));
    }

    /// Forgets the games that are too late to be taken.
    pub fn tidy(storage: &Storage, games: Games, now: Seconds) {
        let contests = [UNSENT, SENT].into_iter().flat_map(|prefix| contests_under(prefix, storage, games));
        for contest in contests.filter(|contest| contest.phase(now) == Phase::Closed) {
            Unsent::cancel(storage, contest);
        }
    }
}
