//! Storing entries. Those that arrive together share one commit, because a commit waits for the disk.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use sqlx::{AnyConnection, query, query_scalar};
use tilefair_contest::{Contest, ContestLevel, Name, RankedResult, Seconds};
use tokio::sync::{mpsc, oneshot};

use super::key_hash::KeyHash;
use super::names::{self, NameRefusal};
use super::pool::{ConnectionPool, with_timeout};

const BATCH: usize = 128;

/// An entry whose moves have been run.
pub(crate) struct VerifiedEntry {
    pub(crate) level: Arc<ContestLevel>,
    pub(crate) player: KeyHash,
    pub(crate) name: Name,
    pub(crate) result: RankedResult,
    pub(crate) posted: Seconds,
    /// The entry as JSON.
    pub(crate) replay: String,
    /// See [`line_of`](super::line_of).
    pub(crate) line: String,
    /// Whether its moves are those of the level's own solution.
    pub(crate) is_solution: bool,
}

/// The id of the board that holds this game, or one at least as good of the same player's.
pub(super) type Inserted = Result<i64, NameRefusal>;

#[derive(Clone)]
pub(super) struct BatchWriter(mpsc::Sender<WriteRequest>);

/// Its sender is dropped unanswered if the batch fails.
enum WriteRequest {
    Insert(VerifiedEntry, oneshot::Sender<Inserted>),
    Probe(oneshot::Sender<()>),
}

impl BatchWriter {
    pub(super) fn start(pool: ConnectionPool) -> BatchWriter {
        let (sender, mut receiver) = mpsc::channel(BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, BATCH).await > 0 {
                if let Err(error) = with_timeout(write(&pool, std::mem::take(&mut batch))).await {
                    tracing::error!("entries cannot be stored: {error}");
                }
            }
        });
        BatchWriter(sender)
    }

    pub(super) async fn insert(&self, entry: VerifiedEntry) -> sqlx::Result<Inserted> {
        self.ask(|answer| WriteRequest::Insert(entry, answer)).await
    }

    /// Takes the path that an entry would, up to and including the write lock.
    pub(super) async fn probe(&self) -> sqlx::Result<()> {
        self.ask(WriteRequest::Probe).await
    }

    async fn ask<T>(&self, request: impl FnOnce(oneshot::Sender<T>) -> WriteRequest) -> sqlx::Result<T> {
        let (answer, answered) = oneshot::channel();
        self.0.send(request(answer)).await.map_err(|_| sqlx::Error::PoolClosed)?;
        Ok(answered.await.map_err(|_| io::Error::other("the batch was not written"))?)
    }
}

async fn write(pool: &ConnectionPool, batch: Vec<WriteRequest>) -> sqlx::Result<()> {
    let mut transaction = pool.begin_write().await?;
    let (mut boards, mut results) = (HashMap::<Contest, i64>::new(), Vec::new());
    for request in batch {
        match request {
            WriteRequest::Probe(answer) => _ = answer.send(()),
            WriteRequest::Insert(entry, answer) => {
                let board = match boards.get(&entry.level.contest) {
                    Some(&board) => board,
                    None => board_of(&mut transaction, &entry.level).await?,
                };
                boards.insert(entry.level.contest, board);
                results.push((answer, insert_if_best(&mut transaction, board, &entry).await?));
            }
        }
    }
    // Anyone can ask for a probe, so probes alone must not cost a write to the disk.
    if results.is_empty() {
        return transaction.rollback().await;
    }
    transaction.commit().await?;
    // A sender that has gone will post again, and that counts once.
    results.into_iter().for_each(|(answer, inserted)| _ = answer.send(inserted));
    Ok(())
}

async fn board_of(connection: &mut AnyConnection, played: &ContestLevel) -> sqlx::Result<i64> {
    const FIND: &str = "SELECT id FROM boards WHERE contest = $1 AND hash = $2 AND rules = $3";
    const ADD: &str = "INSERT INTO boards (contest, hash, rules, level) VALUES ($1, $2, $3, $4) RETURNING id";
    let rules = i64::from(played.level.revision().0);
    let keyed = |sql| query_scalar(sql).bind(played.contest.to_string()).bind(&played.hash).bind(rules);
    match keyed(FIND).fetch_optional(&mut *connection).await? {
        Some(board) => Ok(board),
        None => keyed(ADD).bind(played.level.to_text()).fetch_one(connection).await,
    }
}

async fn insert_if_best(connection: &mut AnyConnection, board: i64, entry: &VerifiedEntry) -> sqlx::Result<Inserted> {
    const ADD: &str = "
        INSERT INTO entries (player, board, merit, score, moves, posted, replay, line, copied)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, CASE WHEN $8 <> '' AND ($9 = 1
            OR EXISTS (SELECT 1 FROM entries WHERE line = $8 AND board + 0 = $2 AND copied = 0)) THEN 1 ELSE 0 END)
        ON CONFLICT (player, board) DO NOTHING";
    // Each `+ 0` keeps a planner from walking the ranking instead of going to the line or the player.
    const DROP_WORSE: &str = "DELETE FROM entries WHERE player = $1 AND board = $2 AND merit + 0 < $3";

    let VerifiedEntry { player, name, result, posted, replay, line, is_solution, .. } = entry;
    let player = match names::claim(connection, player, name).await? {
        Ok(id) => id,
        Err(refusal) => return Ok(Err(refusal)),
    };
    let about = |sql| query(sql).bind(player).bind(board).bind(result.merit());
    let add = || {
        let played = about(ADD).bind(result.score).bind(i64::from(result.moves)).bind(posted);
        played.bind(replay).bind(line).bind(i64::from(*is_solution))
    };
    if add().execute(&mut *connection).await?.rows_affected() == 0
        && about(DROP_WORSE).execute(&mut *connection).await?.rows_affected() > 0
    {
        add().execute(connection).await?;
    }
    Ok(Ok(board))
}
