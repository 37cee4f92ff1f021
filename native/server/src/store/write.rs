//! Storing entries. Those that arrive together share one commit, because a commit waits for the disk.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use sqlx::{AnyConnection, query, query_scalar};
use tilefair_contest::{Contest, ContestLevel, Name, Placing, RankedResult, Seconds};
use tokio::sync::{mpsc, oneshot};

use super::key_hash::KeyHash;
use super::names::{self, NameRefusal};
use super::pool::{ConnectionPool, with_timeout};
use super::read;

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

/// Where the player stands, with this game or one of theirs that is at least as good.
pub(super) type Inserted = Result<Placing, NameRefusal>;

/// An entry that has been written, with the id of its board.
struct Written {
    entry: VerifiedEntry,
    board: i64,
    answer: oneshot::Sender<Inserted>,
}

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
    let (mut boards, mut written) = (HashMap::<Contest, i64>::new(), Vec::new());
    for request in batch {
        match request {
            WriteRequest::Probe(answer) => _ = answer.send(()),
            WriteRequest::Insert(entry, answer) => {
                let board = match boards.get(&entry.level.contest) {
                    Some(&board) => board,
                    None => board_of(&mut transaction, &entry.level).await?,
                };
                boards.insert(entry.level.contest, board);
                match insert_if_best(&mut transaction, board, &entry).await? {
                    Ok(()) => written.push(Written { entry, board, answer }),
                    Err(refusal) => _ = answer.send(Err(refusal)),
                }
            }
        }
    }
    // Anyone can ask for a probe, so probes alone must not cost a write to the disk.
    if written.is_empty() {
        return transaction.rollback().await;
    }
    transaction.commit().await?;
    // A task of its own, so that the next batch need not wait.
    let pool = pool.clone();
    tokio::spawn(async move {
        if let Err(error) = with_timeout(answer_with_places(&pool, written)).await {
            tracing::error!("entries cannot be ranked: {error}");
        }
    });
    Ok(())
}

/// They share one transaction, because beginning and ending one costs more than finding a rank.
async fn answer_with_places(pool: &ConnectionPool, written: Vec<Written>) -> sqlx::Result<()> {
    let mut transaction = pool.begin_read().await?;
    let mut counts = HashMap::<i64, i64>::new();
    for Written { entry, board, answer } in written {
        let players = match counts.get(&board) {
            Some(&players) => players,
            None => read::players(&mut transaction, board).await?,
        };
        counts.insert(board, players);
        let own = read::own_row(&mut transaction, entry.level.contest, board, &entry.player).await?;
        // The next batch may have added better entries since the players were counted.
        let players = own.as_ref().map_or(players, |own| players.max(own.rank));
        // A sender that has gone will post again, and that counts once.
        _ = answer.send(Ok(Placing { players, own }));
    }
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

async fn insert_if_best(
    connection: &mut AnyConnection,
    board: i64,
    entry: &VerifiedEntry,
) -> sqlx::Result<Result<(), NameRefusal>> {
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
    Ok(Ok(()))
}
