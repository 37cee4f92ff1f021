//! A circle's results. It looks up each member's entry for each daily of a week, however many others have played.

use std::collections::BTreeMap;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, FromRow, query_as};
use tilefair_contest::circle::{DailyEntry, Member, Table, WeekTotal};
use tilefair_contest::{Contest, Period, RankedResult};
use tilefair_levels::calendar::{Date, Week};
use tilefair_module::Games;

use super::key_hash::KeyHash;

const CIRCLE: &str = "SELECT title, invitation FROM circles WHERE id = $1";
const MEMBERS: &str = "
    SELECT members.id, name, key_hash FROM members JOIN players ON players.id = player
    WHERE circle = $1 ORDER BY members.id";

/// The members' entries on the boards that stand for `BOARDS`. To SQLite, `CROSS JOIN` says to start from the members.
const ENTRIES: &str =
    "FROM members CROSS JOIN entries WHERE circle = $1 AND entries.player = members.player AND board IN (BOARDS)";

/// `None` unless the asker is a member.
pub(super) async fn table(
    connection: &mut AnyConnection,
    (circle, asker): (i64, &KeyHash),
    games: Games,
    date: Date,
) -> sqlx::Result<Option<Table>> {
    let rows: Vec<(i64, String, String)> = query_as(MEMBERS).bind(circle).fetch_all(&mut *connection).await?;
    let member =
        |(member, name, key): (i64, String, String)| Member { member, name, own: key == asker.0, ..Member::default() };
    let mut members: Vec<Member> = rows.into_iter().map(member).collect();
    let about = query_as(CIRCLE).bind(circle).fetch_optional(&mut *connection).await?;
    let Some((title, invitation)) = about.filter(|_| members.iter().any(|member| member.own)) else { return Ok(None) };

    let boards = boards_of_week(connection, games, date).await?;
    // Counted from the worst, a rank is one point, and another for each entry beaten. Each `+ 0` keeps a planner from
    // walking a board's ranking.
    let week = format!(
        "SELECT id, COUNT(*), CAST(SUM(points) AS BIGINT)
        FROM (SELECT members.id, RANK() OVER (PARTITION BY board + 0 ORDER BY merit) AS points
              {ENTRIES} AND copied + 0 = 0) AS ranked
        GROUP BY id"
    );
    let totals: Vec<(i64, i64, i64)> = on_boards(connection, &week, circle, boards.keys().copied().collect()).await?;
    let day = format!("SELECT members.id, board, entries.id, score, moves, copied {ENTRIES}");
    let of_day = boards.iter().filter(|(_, daily)| daily.period() == Period::Day(date)).map(|(&board, _)| board);
    let mut entries: Vec<(i64, i64, i64, Option<i64>, i64, i64)> =
        on_boards(connection, &day, circle, of_day.collect()).await?;
    entries.sort_unstable_by_key(|&(_, _, entry, ..)| entry);

    for member in &mut members {
        if let Some(&(_, dailies, points)) = totals.iter().find(|(id, ..)| *id == member.member) {
            member.week = WeekTotal { dailies: dailies as u32, points: points as u32 };
        }
        for &(_, board, entry, score, moves, copied) in entries.iter().filter(|(id, ..)| *id == member.member) {
            let (game, ending) = (boards[&board].game().name().to_owned(), RankedResult { score, moves: moves as u32 });
            member.day.push(DailyEntry { game, entry, ending, copy: copied != 0 });
        }
    }
    Ok(Some(Table { title, invitation, members }))
}

/// The dailies that have entries, by the id of the board that is shown.
async fn boards_of_week(
    connection: &mut AnyConnection,
    games: Games,
    date: Date,
) -> sqlx::Result<BTreeMap<i64, Contest>> {
    let days = (0..7).map(|day| Week::of(date).first_day().add_days(day));
    let dailies = days.flat_map(|day| games.ids().map(move |game| Contest::daily(game, day)));
    let dailies: Vec<(String, Contest)> = dailies.map(|daily| (daily.to_string(), daily)).collect();
    let sql =
        format!("SELECT contest, id FROM boards WHERE contest IN ({}) ORDER BY rules, id", places(1, dailies.len()));
    let find = dailies.iter().fold(query_as(AssertSqlSafe(sql)), |find, (name, _)| find.bind(name));
    let newest: BTreeMap<String, i64> = find.fetch_all(connection).await?.into_iter().collect();
    Ok(dailies.iter().filter_map(|(name, daily)| Some((*newest.get(name)?, *daily))).collect())
}

/// Runs a query that has [`ENTRIES`] in it.
async fn on_boards<T: for<'row> FromRow<'row, AnyRow> + Send + Unpin>(
    connection: &mut AnyConnection,
    sql: &str,
    circle: i64,
    boards: Vec<i64>,
) -> sqlx::Result<Vec<T>> {
    if boards.is_empty() {
        return Ok(Vec::new());
    }
    let find = query_as(AssertSqlSafe(sql.replace("BOARDS", &places(2, boards.len())))).bind(circle);
    boards.into_iter().fold(find, |find, board| find.bind(board)).fetch_all(connection).await
}

/// Such as `$2, $3, $4`.
fn places(first: usize, count: usize) -> String {
    (first..first + count).map(|place| format!("${place}")).collect::<Vec<_>>().join(", ")
}
