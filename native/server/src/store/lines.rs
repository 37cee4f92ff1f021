//! How an entry that copies another is recognised: by a hash of its moves, without their times.

use std::collections::HashMap;

use sqlx::{AnyConnection, query, query_as, query_scalar};
use tilefair_contest::{Entry, RankedResult};
use tilefair_levels::{read_keys, split_moves};
use tilefair_session::Stored;

use super::key_hash::sha256;
use super::pool::{ConnectionPool, with_timeout};

/// How many ids one transaction covers. A replay may take 2 MiB.
const BATCH: i64 = 50;

/// It is stored, so the way that it is made must never change. It is empty where equal moves prove nothing.
pub(crate) fn line_of(entry: &Entry, result: RankedResult) -> String {
    if result.leaves_freedom() { hash(entry.moves.iter().map(|(_, made)| made.as_str())) } else { String::new() }
}

fn hash<'a>(moves: impl Iterator<Item = &'a str>) -> String {
    sha256(&moves.collect::<Vec<_>>().join(" "))[..20].to_owned()
}

/// Works out the lines that an earlier release's entries lack, and marks the copies among them. It goes in the order
/// that they were posted, a batch at a time so that other servers can go on writing.
pub(super) async fn add_missing(pool: &ConnectionPool) -> sqlx::Result<()> {
    // Each `+ 0` keeps a planner from walking the whole table by its ids.
    const MISSING: &str =
        "SELECT COALESCE(MIN(id + 0), 1), COALESCE(MAX(id + 0), 0) FROM entries WHERE line IS NULL AND copied = 0";
    let find = async { query_as(MISSING).fetch_one(&mut *pool.begin_read().await?).await };
    let ((first, last), mut solutions): ((i64, i64), _) = (with_timeout(find).await?, HashMap::new());
    for from in (first..=last).step_by(BATCH as usize) {
        with_timeout(add_to_batch(pool, from, &mut solutions)).await?;
    }
    Ok(())
}

/// `solutions` holds the line of each board's own solution, once it has been read.
async fn add_to_batch(pool: &ConnectionPool, from: i64, solutions: &mut HashMap<i64, String>) -> sqlx::Result<()> {
    const MISSING: &str = "
        SELECT id, board, score, moves, replay FROM entries WHERE id >= $1 AND id < $2 AND line IS NULL ORDER BY id";
    const ADD: &str = "
        UPDATE entries SET line = $3, copied = CASE WHEN $3 <> '' AND ($3 = $4
            OR EXISTS (SELECT 1 FROM entries WHERE line = $3 AND board + 0 = $2 AND copied = 0)) THEN 1 ELSE 0 END
        WHERE id = $1 RETURNING copied, merit";
    const TALLY: &str = "UPDATE tallies SET copies = copies + 1 WHERE board = $1 AND shift = $2 AND bucket = $3";
    let mut transaction = pool.begin_write().await?;
    let batch: Vec<(i64, i64, Option<i64>, i64, String)> =
        query_as(MISSING).bind(from).bind(from + BATCH).fetch_all(&mut *transaction).await?;
    if batch.is_empty() {
        return transaction.rollback().await;
    }
    for (id, board, score, moves, replay) in batch {
        let result = RankedResult { score, moves: moves as u32 };
        let line = Entry::from_json(&replay).map(|entry| line_of(&entry, result)).unwrap_or_default();
        let solution = match solutions.remove(&board) {
            Some(known) => known,
            None => solution_of(&mut transaction, board).await?,
        };
        let add = query_as(ADD).bind(id).bind(board).bind(line).bind(&solution);
        let (copied, merit): (i64, i64) = add.fetch_one(&mut *transaction).await?;
        solutions.insert(board, solution);
        for shift in [0_i64, 8, 16].into_iter().filter(|_| copied != 0) {
            query(TALLY).bind(board).bind(shift).bind(merit >> shift).execute(&mut *transaction).await?;
        }
    }
    transaction.commit().await
}

async fn solution_of(connection: &mut AnyConnection, board: i64) -> sqlx::Result<String> {
    let level: String =
        query_scalar("SELECT level FROM boards WHERE id = $1").bind(board).fetch_one(connection).await?;
    let keys = read_keys(&level).unwrap_or_default();
    Ok(keys.text("solution").ok().flatten().map(|line| hash(split_moves(line))).unwrap_or_default())
}
