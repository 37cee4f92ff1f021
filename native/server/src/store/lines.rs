//! How an entry that copies another is recognised: by a hash of its moves, without their times.

use sqlx::{query, query_as};
use tilefair_contest::{Entry, RankedResult};
use tilefair_session::Stored;

use super::key_hash::sha256;
use super::pool::{ConnectionPool, with_timeout};

/// It is stored, so the way that it is made must never change. It is empty where equal moves prove nothing.
pub(crate) fn line_of(entry: &Entry, result: RankedResult) -> String {
    if !result.leaves_freedom() {
        return String::new();
    }
    let moves: Vec<&str> = entry.moves.iter().map(|(_, made)| made.as_str()).collect();
    sha256(&moves.join(" "))[..20].to_owned()
}

/// Works out those that an earlier release's entries lack, a batch at a time so that other servers can go on writing.
pub(super) async fn add_missing(pool: &ConnectionPool) -> sqlx::Result<()> {
    while with_timeout(add_to_batch(pool)).await? > 0 {}
    Ok(())
}

async fn add_to_batch(pool: &ConnectionPool) -> sqlx::Result<usize> {
    const MISSING: &str = "SELECT id, score, moves, replay FROM entries WHERE line IS NULL AND copied = 0 LIMIT 50";
    let mut transaction = pool.begin_write().await?;
    let batch: Vec<(i64, Option<i64>, i64, String)> = query_as(MISSING).fetch_all(&mut *transaction).await?;
    for (id, score, moves, replay) in &batch {
        let result = RankedResult { score: *score, moves: *moves as u32 };
        let line = Entry::from_json(replay).map(|entry| line_of(&entry, result)).unwrap_or_default();
        query("UPDATE entries SET line = $2 WHERE id = $1").bind(id).bind(line).execute(&mut *transaction).await?;
    }
    transaction.commit().await.map(|()| batch.len())
}
