//! Keeping entries. Those that arrive together share one commit, because a commit waits for the disk.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use sqlx::{AnyConnection, AnyPool, query, query_scalar};
use tilefair_runtime::contest::{Contest, Course, Ending, Name, Seconds};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::identity::folded;
use super::{Player, Store, take_turn};

const BATCH: usize = 128;
/// A connection that has gone silent must not hold up every later entry.
const PATIENCE: Duration = Duration::from_secs(30);

/// An entry that has passed the judge.
pub(crate) struct Judged {
    pub(crate) course: Arc<Course>,
    pub(crate) player: Player,
    pub(crate) name: Name,
    pub(crate) ending: Ending,
    pub(crate) posted: Seconds,
    /// The entry's envelope.
    pub(crate) replay: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Kept {
    /// This game, or one at least as good of the same player's, is on the board with this id.
    OnBoard(i64),
    NameTaken,
}

pub(super) type Job = (Judged, oneshot::Sender<Kept>);

impl Store {
    /// Answers only after the commit. `None` if that failed, for a reason that is in the log.
    pub(crate) async fn keep(&self, judged: Judged) -> Option<Kept> {
        let (answer, answered) = oneshot::channel();
        self.writer.send((judged, answer)).await.ok()?;
        answered.await.ok()
    }

    /// Says whether the name was free. It is held only for a player who has entries.
    pub(crate) async fn rename(&self, player: &Player, name: &Name) -> sqlx::Result<bool> {
        const TAKEN: &str = "SELECT id FROM players WHERE key_hash <> $1 AND folded_name = $2";
        const RENAME: &str = "UPDATE players SET folded_name = $2, name = $3 WHERE key_hash = $1";
        let mut transaction = take_turn(&self.pool).await?;
        let about = |sql| query(sql).bind(&player.0).bind(folded(name));
        if about(TAKEN).fetch_optional(&mut *transaction).await?.is_some() {
            return Ok(false);
        }
        about(RENAME).bind(name.as_str()).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| true)
    }
}

pub(super) fn start(pool: AnyPool) -> mpsc::Sender<Job> {
    let (sender, mut receiver) = mpsc::channel::<Job>(BATCH);
    tokio::spawn(async move {
        let mut jobs = Vec::new();
        while receiver.recv_many(&mut jobs, BATCH).await > 0 {
            match timeout(PATIENCE, commit(&pool, &jobs)).await.unwrap_or(Err(sqlx::Error::PoolTimedOut)) {
                // A sender that has gone will post again, and that counts once.
                Ok(results) => jobs.drain(..).zip(results).for_each(|((_, answer), kept)| _ = answer.send(kept)),
                Err(error) => tracing::error!("{} entries could not be stored: {error}", jobs.len()),
            }
            jobs.clear();
        }
    });
    sender
}

async fn commit(pool: &AnyPool, jobs: &[Job]) -> sqlx::Result<Vec<Kept>> {
    let mut transaction = take_turn(pool).await?;
    let (mut boards, mut results) = (HashMap::<Contest, i64>::new(), Vec::new());
    for (judged, _) in jobs {
        let board = match boards.get(&judged.course.contest) {
            Some(&board) => board,
            None => board_of(&mut transaction, &judged.course).await?,
        };
        boards.insert(judged.course.contest, board);
        results.push(keep_if_best(&mut transaction, board, judged).await?);
    }
    transaction.commit().await.map(|()| results)
}

async fn board_of(connection: &mut AnyConnection, course: &Course) -> sqlx::Result<i64> {
    const FIND: &str = "SELECT id FROM boards WHERE contest = $1 AND hash = $2 AND rules = $3";
    const ADD: &str = "INSERT INTO boards (contest, hash, rules, level) VALUES ($1, $2, $3, $4) RETURNING id";
    let rules = i64::from(course.level.revision());
    let keyed = |sql| query_scalar(sql).bind(course.contest.to_string()).bind(&course.hash).bind(rules);
    match keyed(FIND).fetch_optional(&mut *connection).await? {
        Some(board) => Ok(board),
        None => keyed(ADD).bind(course.level.to_text()).fetch_one(connection).await,
    }
}

async fn keep_if_best(connection: &mut AnyConnection, board: i64, judged: &Judged) -> sqlx::Result<Kept> {
    const CLAIM_NAME: &str = "
        INSERT INTO players (key_hash, name, folded_name)
        SELECT $1, $2, $3 WHERE NOT EXISTS (SELECT 1 FROM players WHERE folded_name = $3 AND key_hash <> $1)
        ON CONFLICT (key_hash) DO UPDATE SET name = excluded.name, folded_name = excluded.folded_name
        RETURNING id";
    const ADD: &str = "
        INSERT INTO entries (player, board, merit, score, moves, posted, replay) VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (player, board) DO NOTHING";
    // The `+ 0` keeps a planner from walking the ranking instead of going to the player.
    const DROP_WORSE: &str = "DELETE FROM entries WHERE player = $1 AND board = $2 AND merit + 0 < $3";

    let Judged { player, name, ending, posted, replay, .. } = judged;
    let claim = query_scalar::<_, i64>(CLAIM_NAME).bind(&player.0).bind(name.as_str()).bind(folded(name));
    let Some(player) = claim.fetch_optional(&mut *connection).await? else { return Ok(Kept::NameTaken) };
    let about = |sql| query(sql).bind(player).bind(board).bind(ending.merit());
    let add = || about(ADD).bind(ending.score).bind(i64::from(ending.moves)).bind(posted).bind(replay);
    if add().execute(&mut *connection).await?.rows_affected() == 0
        && about(DROP_WORSE).execute(&mut *connection).await?.rows_affected() > 0
    {
        add().execute(connection).await?;
    }
    Ok(Kept::OnBoard(board))
}
