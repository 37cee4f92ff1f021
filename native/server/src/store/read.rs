//! Reading leaderboards. No query's cost grows with the number of entries.

use sqlx::{AnyConnection, query_as, query_scalar};
use tilefair_contest::{Contest, Phase, Placing, RankedResult, Row, Seconds, TOP};

use super::key_hash::KeyHash;

/// An entry's id, name, score, moves and time of posting, whether it is a copy, and a number that the query chooses.
type Columns = (i64, String, Option<i64>, i64, Seconds, i64, i64);

/// Should a contest's level ever change with a release, the newer board is the one shown.
const BOARD: &str = "SELECT id FROM boards WHERE contest = $1 ORDER BY rules DESC, id DESC LIMIT 1";

const BEST: &str = "
    SELECT best.id, name, score, moves, posted, copied, merit
    FROM (SELECT id, player, score, moves, posted, copied, merit FROM entries
          WHERE board = $1 ORDER BY merit DESC, id LIMIT $2) AS best
    JOIN players ON players.id = best.player
    ORDER BY merit DESC, best.id";

/// Those ahead are the higher merits in the same 256, the higher 256s in the same 65,536, and the higher 65,536s.
const OWN: &str = "
    SELECT own.id, name, score, moves, posted, copied, CAST(1
        + (SELECT COALESCE(SUM(players), 0) FROM tallies WHERE board = $1 AND shift = 0
           AND bucket > merit AND bucket <= (merit | 255))
        + (SELECT COALESCE(SUM(players), 0) FROM tallies WHERE board = $1 AND shift = 8
           AND bucket > (merit >> 8) AND bucket <= ((merit >> 8) | 255))
        + (SELECT COALESCE(SUM(players), 0) FROM tallies WHERE board = $1 AND shift = 16
           AND bucket > (merit >> 16)) AS BIGINT)
    FROM players JOIN entries AS own ON own.player = players.id AND own.board = $1
    WHERE key_hash = $2";

const PLAYERS: &str = "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies WHERE board = $1 AND shift = 16";

pub(super) async fn board(connection: &mut AnyConnection, contest: Contest) -> sqlx::Result<Option<i64>> {
    query_scalar(BOARD).bind(contest.to_string()).fetch_optional(connection).await
}

/// The best rows, and the asker's place.
pub(super) async fn standings(
    connection: &mut AnyConnection,
    contest: Contest,
    asker: Option<&KeyHash>,
) -> sqlx::Result<(Vec<Row>, Placing)> {
    let Some(board) = board(connection, contest).await? else {
        return Ok(Default::default());
    };
    let own = match asker {
        Some(player) => own_row(connection, contest, board, player).await?,
        None => None,
    };
    Ok((top(connection, contest, board).await?, Placing { players: players(connection, board).await?, own }))
}

async fn top(connection: &mut AnyConnection, contest: Contest, board: i64) -> sqlx::Result<Vec<Row>> {
    let best: Vec<Columns> = query_as(BEST).bind(board).bind(TOP as i64).fetch_all(connection).await?;
    let rank = |merit: i64| 1 + best.partition_point(|&(.., other)| other > merit) as i64;
    Ok(best.iter().map(|columns| Row { rank: rank(columns.6), ..row(contest, columns.clone()) }).collect())
}

pub(super) async fn own_row(
    connection: &mut AnyConnection,
    contest: Contest,
    board: i64,
    player: &KeyHash,
) -> sqlx::Result<Option<Row>> {
    let own = query_as(OWN).bind(board).bind(&player.0).fetch_optional(connection).await?;
    Ok(own.map(|columns| row(contest, columns)))
}

pub(super) async fn players(connection: &mut AnyConnection, board: i64) -> sqlx::Result<i64> {
    query_scalar(PLAYERS).bind(board).fetch_one(connection).await
}

pub(super) async fn replay(connection: &mut AnyConnection, entry: i64) -> sqlx::Result<Option<(String, String)>> {
    const FIND: &str = "SELECT replay, level FROM entries JOIN boards ON boards.id = board WHERE entries.id = $1";
    query_as(FIND).bind(entry).fetch_optional(connection).await
}

pub(super) async fn own_entry(
    connection: &mut AnyConnection,
    contest: Contest,
    owner: &KeyHash,
) -> sqlx::Result<Option<String>> {
    const FIND: &str = "
        SELECT replay FROM players JOIN entries ON entries.player = players.id JOIN boards ON boards.id = board
        WHERE key_hash = $1 AND contest = $2 ORDER BY rules DESC, boards.id DESC LIMIT 1";
    query_scalar(FIND).bind(&owner.0).bind(contest.to_string()).fetch_optional(connection).await
}

fn row(contest: Contest, (entry, name, score, moves, posted, copied, rank): Columns) -> Row {
    let late = contest.phase(posted) > Phase::Open;
    Row { entry, rank, name, ending: RankedResult { score, moves: moves as u32 }, late, copy: copied != 0 }
}
