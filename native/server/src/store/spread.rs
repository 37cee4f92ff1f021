//! A contest's histogram. It is read from the tallies, so its cost does not grow with the number of entries.

use std::ops::ControlFlow;

use sqlx::{AnyConnection, query_as, query_scalar};
use tilefair_contest::{Contest, Spread, Zoom};

use super::key_hash::KeyHash;
use super::read::board;

const PLAYERS: &str =
    "SELECT CAST(COALESCE(SUM(players - copies), 0) AS BIGINT) FROM tallies WHERE board = $1 AND shift = 16";

const GROUPS: &str = "
    SELECT bucket >> CAST($3 AS INTEGER), CAST(SUM(players - copies) AS BIGINT) FROM tallies
    WHERE board = $1 AND shift = CAST($2 AS INTEGER) AND bucket BETWEEN $4 AND $5 AND players > copies
    GROUP BY 1 ORDER BY 1";

/// Those behind are the lower merits in the same 256, the lower 256s in the same 65,536, and the lower 65,536s.
const OWN: &str = "
    SELECT merit, CAST(
        (SELECT COALESCE(SUM(players - copies), 0) FROM tallies WHERE board = $1 AND shift = 0
            AND bucket < merit AND bucket >= (merit & -256))
        + (SELECT COALESCE(SUM(players - copies), 0) FROM tallies WHERE board = $1 AND shift = 8
            AND bucket < (merit >> 8) AND bucket >= ((merit >> 8) & -256))
        + (SELECT COALESCE(SUM(players - copies), 0) FROM tallies WHERE board = $1 AND shift = 16
            AND bucket < (merit >> 16)) AS BIGINT),
        (SELECT players - copies - 1 FROM tallies WHERE board = $1 AND shift = 0 AND bucket = merit)
    FROM players JOIN entries AS own ON own.player = players.id AND own.board = $1
    WHERE key_hash = $2 AND copied + 0 = 0";

pub(super) async fn spread(
    connection: &mut AnyConnection,
    contest: Contest,
    asker: Option<&KeyHash>,
) -> sqlx::Result<Spread> {
    let Some(board) = board(connection, contest).await? else { return Ok(Spread::default()) };
    let own: Option<(i64, i64, i64)> = match asker {
        Some(player) => query_as(OWN).bind(board).bind(&player.0).fetch_optional(&mut *connection).await?,
        None => None,
    };
    let players = query_scalar(PLAYERS).bind(board).fetch_one(&mut *connection).await?;
    let mut zoom = Zoom::new(players);
    loop {
        // Tallies are kept at every eighth shift, and the database adds them up for those between.
        let (kept, further) = (i64::from(zoom.shift / 8 * 8), i64::from(zoom.shift % 8));
        let groups = query_as(GROUPS).bind(board).bind(kept).bind(further);
        let groups = groups.bind(zoom.merits.start() >> kept).bind(zoom.merits.end() >> kept);
        match zoom.step(&groups.fetch_all(&mut *connection).await?) {
            ControlFlow::Continue(closer) => zoom = closer,
            ControlFlow::Break(histogram) => {
                let (own, beaten, tied) = own.map_or((None, 0, 0), |(merit, beaten, tied)| (Some(merit), beaten, tied));
                return Ok(Spread { histogram, players, own, beaten, tied });
            }
        }
    }
}
