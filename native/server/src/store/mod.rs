//! The leaderboards at rest. One set of queries serves both databases.

mod circle_table;
mod circles;
mod database;
mod dialect;
mod key_hash;
mod lines;
mod names;
mod open;
mod pool;
mod read;
mod remove;
mod spread;
mod syncs;
#[cfg(test)]
mod tests;
mod write;

use std::time::Duration;

use tilefair_contest::circle::{Circle, Table};
use tilefair_contest::sync::{Replacement, SyncRecord};
use tilefair_contest::{Contest, Name, Phase, Seconds, Spread, Standings};
use tilefair_levels::calendar::Date;
use tilefair_module::Games;

pub(crate) use self::circles::{CircleRefusal, Newcomer};
pub use self::database::{BadDatabase, Database};
pub(crate) use self::key_hash::{KeyHash, secret};
pub(crate) use self::lines::line_of;
pub(crate) use self::names::NameRefusal;
pub use self::open::CannotOpen;
use self::open::IfMissing;
use self::pool::{ConnectionPool, with_timeout, within};
pub(crate) use self::syncs::SyncRefusal;
pub(crate) use self::write::VerifiedEntry;
use self::write::{BatchWriter, Inserted};

/// A database in which an entry would wait for longer than this is not healthy.
const HEALTH_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct LeaderboardStore {
    pool: ConnectionPool,
    writer: BatchWriter,
}

impl LeaderboardStore {
    /// Makes the tables if there are none, and brings them up to date.
    pub async fn open(database: &Database) -> Result<LeaderboardStore, CannotOpen> {
        open::open(database, IfMissing::Create).await.map(LeaderboardStore::start)
    }

    /// Refuses, and leaves untouched, a database that has no leaderboards.
    pub async fn open_existing(database: &Database) -> Result<LeaderboardStore, CannotOpen> {
        open::open(database, IfMissing::Refuse).await.map(LeaderboardStore::start)
    }

    fn start(pool: ConnectionPool) -> LeaderboardStore {
        LeaderboardStore { writer: BatchWriter::start(pool.clone()), pool }
    }

    /// Waits for queries in hand. It leaves SQLite as one file, ready to be copied.
    pub async fn close(&self) {
        // The caller is about to exit, and a database that does not answer must not prevent that.
        let _ = tokio::time::timeout(5 * HEALTH_TIMEOUT, self.pool.connections.close()).await;
    }

    pub(crate) async fn check_writable(&self) -> sqlx::Result<()> {
        within(HEALTH_TIMEOUT, self.writer.probe()).await
    }

    /// Answers only after the commit.
    pub(crate) async fn insert(&self, entry: VerifiedEntry) -> sqlx::Result<Inserted> {
        self.writer.insert(entry).await
    }

    pub(crate) async fn rename(&self, player: &KeyHash, name: &Name) -> sqlx::Result<Result<(), NameRefusal>> {
        with_timeout(names::rename(&self.pool, player, name)).await
    }

    pub(crate) async fn standings(
        &self,
        contest: Contest,
        phase: Phase,
        asker: Option<&KeyHash>,
    ) -> sqlx::Result<Standings> {
        let (top, placing) =
            with_timeout(async { read::standings(&mut *self.pool.begin_read().await?, contest, asker).await }).await?;
        Ok(Standings { contest: contest.to_string(), phase, top, placing })
    }

    pub(crate) async fn spread(&self, contest: Contest, asker: Option<&KeyHash>) -> sqlx::Result<Spread> {
        with_timeout(async { spread::spread(&mut *self.pool.begin_read().await?, contest, asker).await }).await
    }

    /// An entry as JSON, and the text of its level.
    pub(crate) async fn replay(&self, entry: i64) -> sqlx::Result<Option<(String, String)>> {
        with_timeout(async { read::replay(&mut *self.pool.begin_read().await?, entry).await }).await
    }

    /// A player's entry in a contest, as JSON.
    pub(crate) async fn own_entry(&self, contest: Contest, owner: &KeyHash) -> sqlx::Result<Option<String>> {
        with_timeout(async { read::own_entry(&mut *self.pool.begin_read().await?, contest, owner).await }).await
    }

    /// Says whether there was such an entry.
    pub async fn remove_entry(&self, entry: i64) -> sqlx::Result<bool> {
        self.remove_entry_of(entry, None).await
    }

    /// With an `owner`, anyone else's entry is as if it were not there.
    pub(crate) async fn remove_entry_of(&self, entry: i64, owner: Option<&KeyHash>) -> sqlx::Result<bool> {
        with_timeout(remove::entry(&self.pool, entry, owner)).await
    }

    /// Removes whoever has a name, and gives how many entries went with them. `None` if nobody has it.
    pub async fn remove_name(&self, name: &Name) -> sqlx::Result<Option<u64>> {
        with_timeout(remove::name(&self.pool, name)).await
    }

    pub(crate) async fn remove_player(&self, player: &KeyHash) -> sqlx::Result<u64> {
        with_timeout(remove::player(&self.pool, player)).await
    }
}

/// Circles.
impl LeaderboardStore {
    pub(crate) async fn circles_of(&self, player: &KeyHash) -> sqlx::Result<Vec<Circle>> {
        with_timeout(async { circles::list(&mut *self.pool.begin_read().await?, player).await }).await
    }

    pub(crate) async fn join_circle(&self, newcomer: &Newcomer) -> circles::Answer<Circle> {
        with_timeout(circles::join(&self.pool, newcomer)).await
    }

    pub(crate) async fn circle_table(
        &self,
        circle: i64,
        asker: &KeyHash,
        games: Games,
        date: Date,
    ) -> sqlx::Result<Option<Table>> {
        with_timeout(async {
            circle_table::table(&mut *self.pool.begin_read().await?, (circle, asker), games, date).await
        })
        .await
    }

    pub(crate) async fn renew_invitation(&self, circle: i64, asker: &KeyHash, invitation: &str) -> circles::Answer<()> {
        with_timeout(circles::renew(&self.pool, circle, asker, invitation)).await
    }

    pub(crate) async fn remove_member(&self, circle: i64, asker: &KeyHash, member: i64) -> circles::Answer<()> {
        with_timeout(circles::remove(&self.pool, circle, asker, member)).await
    }

    pub(crate) async fn is_friends_entry(&self, entry: i64, asker: &KeyHash) -> sqlx::Result<bool> {
        with_timeout(async { circles::is_friends_entry(&mut *self.pool.begin_read().await?, entry, asker).await }).await
    }
}

/// Syncs.
impl LeaderboardStore {
    pub(crate) async fn sync(&self, id: &KeyHash, now: Seconds) -> sqlx::Result<Option<SyncRecord>> {
        with_timeout(async { syncs::read(&mut *self.pool.begin_read().await?, id, now).await }).await
    }

    /// Answers only after the commit. `quota` is the most bytes that all syncs may hold.
    pub(crate) async fn replace_sync(
        &self,
        id: &KeyHash,
        replacement: &Replacement,
        now: Seconds,
        quota: i64,
    ) -> sqlx::Result<Result<SyncRecord, SyncRefusal>> {
        with_timeout(syncs::replace(&self.pool, id, replacement, (now, quota))).await
    }

    pub(crate) async fn delete_sync(&self, id: &KeyHash) -> sqlx::Result<()> {
        with_timeout(syncs::delete(&self.pool, id)).await
    }
}
