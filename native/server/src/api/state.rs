//! What every route is handed.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use tilefair_contest::Seconds;
use tilefair_module::Games;

use super::queue::Queues;
use super::rate_limit::{self, RateLimit};
use super::verifier::Verifier;
use crate::store::LeaderboardStore;

/// What the server needs to keep leaderboards.
#[derive(Clone)]
pub struct Leaderboards {
    pub games: Games,
    pub store: LeaderboardStore,
    /// Whether a request's address is the last in `X-Forwarded-For`, which anyone could forge without a proxy.
    pub behind_proxy: bool,
    pub clock: Arc<dyn Fn() -> Seconds + Send + Sync>,
    /// The most bytes that all syncs may hold together.
    pub sync_quota: i64,
}

impl Leaderboards {
    pub const DEFAULT_SYNC_QUOTA: i64 = 1 << 30;

    pub fn new(games: Games, store: LeaderboardStore) -> Leaderboards {
        let now = || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs() as Seconds);
        Leaderboards {
            games,
            store,
            behind_proxy: false,
            clock: Arc::new(now),
            sync_quota: Leaderboards::DEFAULT_SYNC_QUOTA,
        }
    }
}

pub(super) struct Api {
    pub(super) boards: Leaderboards,
    pub(super) verifier: Verifier,
    pub(super) queues: Queues,
    pub(super) reads: RateLimit,
    pub(super) writes: RateLimit,
    pub(super) new_syncs: RateLimit,
}

impl Api {
    pub(super) fn new(boards: Leaderboards) -> Api {
        let (reads, writes) = (RateLimit::new(rate_limit::READS), RateLimit::new(rate_limit::WRITES));
        let new_syncs = RateLimit::new(rate_limit::NEW_SYNCS);
        Api { verifier: Verifier::new(boards.games), queues: Queues::start(), boards, reads, writes, new_syncs }
    }
}
