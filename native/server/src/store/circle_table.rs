//! A circle's results. It looks up each member's entry for each daily of a week, however many others have played.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, AssertSqlSafe, query_as};
use tilefair_contest::circle::{DailyEntry, Member, Table};
use tilefair_contest::{Contest, Period, RankedResult};
use tilefair_levels::calendar::{Date, Week};
use tilefair_module::Games;

use super::key_hash::KeyHash;

const CIRCLE: &str = "SELECT title, invitation FROM circles WHERE id = $1";
const MEMBERS: &str = "
    SELECT members.id, name, key_hash FROM members JOIN players ON players.id = player
    WHERE circle = $1 ORDER BY members.id";

/// A member's id, then their entry's board, id, merit, score and moves, and whether it is a copy.
type Columns = (i64, i64, i64, i64, Option<i64>, i64, i64);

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
    let mut entries = entries(connection, circle, &boards).await?;
    entries.sort_unstable_by_key(|&(_, board, ..)| board);
    for of_board in entries.chunk_by(|one, other| one.1 == other.1) {
        let merits = || of_board.iter().filter(|&&(.., copied)| copied == 0).map(|columns| columns.3);
        for &(id, board, entry, merit, score, moves, copied) in of_board {
            // One who joined since the members were read is left for the next request.
            let Some(member) = members.iter_mut().find(|member| member.member == id) else { continue };
            if copied == 0 {
                member.week.add(merit, merits());
            }
            if boards[&board].period() == Period::Day(date) {
                let (game, ending) =
                    (boards[&board].game().name().to_owned(), RankedResult { score, moves: moves as u32 });
                member.day.push(DailyEntry { game, entry, ending, copy: copied != 0 });
            }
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

async fn entries(
    connection: &mut AnyConnection,
    circle: i64,
    boards: &BTreeMap<i64, Contest>,
) -> sqlx::Result<Vec<Columns>> {
    if boards.is_empty() {
        return Ok(Vec::new());
    }
    // To SQLite, `CROSS JOIN` says to start from the members and not from the boards.
    let sql = format!(
        "SELECT members.id, board, entries.id, merit, score, moves, copied FROM members CROSS JOIN entries
        WHERE circle = $1 AND entries.player = members.player AND board IN ({})",
        places(2, boards.len())
    );
    boards
        .keys()
        .fold(query_as(AssertSqlSafe(sql)).bind(circle), |find, board| find.bind(board))
        .fetch_all(connection)
        .await
}

/// Such as `$2, $3, $4`.
fn places(first: usize, count: usize) -> String {
    (first..first + count).map(|place| format!("${place}")).collect::<Vec<_>>().join(", ")
}
