//! Who is in which circle. To anyone but its members, a circle is as if it were not there.

use sqlx::{AnyConnection, query, query_as, query_scalar};
use tilefair_contest::Name;
use tilefair_contest::circle::{Circle, MOST_CIRCLES, MOST_MEMBERS};

use super::key_hash::KeyHash;
use super::names::{self, NameRefusal};
use super::pool::ConnectionPool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CircleRefusal {
    NotFound,
    NotFounder,
    Full,
    TooMany,
    /// Another circle has it.
    InvitationTaken,
    Name(NameRefusal),
}

pub(super) type Answer<T> = sqlx::Result<Result<T, CircleRefusal>>;

pub(crate) struct Newcomer {
    pub(crate) player: KeyHash,
    pub(crate) name: Name,
    pub(crate) invitation: String,
    /// That of the circle to found, if no circle has the invitation.
    pub(crate) title: Option<Name>,
}

pub(super) async fn list(connection: &mut AnyConnection, player: &KeyHash) -> sqlx::Result<Vec<Circle>> {
    const FIND: &str = "
        SELECT circles.id, title FROM players JOIN members ON player = players.id JOIN circles ON circles.id = circle
        WHERE key_hash = $1 ORDER BY members.id";
    let rows: Vec<(i64, String)> = query_as(FIND).bind(&player.0).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|(circle, title)| Circle { circle, title }).collect())
}

/// Doing it twice changes nothing more, so a request whose answer was lost can be sent again.
pub(super) async fn join(pool: &ConnectionPool, newcomer: &Newcomer) -> Answer<Circle> {
    const FIND: &str = "SELECT id, title FROM circles WHERE invitation = $1";
    const FOUND: &str = "INSERT INTO circles (invitation, title) VALUES ($1, $2) RETURNING id, title";
    const ADD: &str = "INSERT INTO members (circle, player) VALUES ($1, $2) ON CONFLICT (circle, player) DO NOTHING";
    const COUNTS: &str = "
        SELECT (SELECT COUNT(*) FROM members WHERE circle = $1), (SELECT COUNT(*) FROM members WHERE player = $2)";
    let Newcomer { player, name, invitation, title } = newcomer;
    let mut transaction = pool.begin_write().await?;
    let found: Option<(i64, String)> = query_as(FIND).bind(invitation).fetch_optional(&mut *transaction).await?;
    let (circle, title) = match (found, title) {
        (Some(found), _) => found,
        (None, Some(title)) => {
            query_as(FOUND).bind(invitation).bind(title.as_str()).fetch_one(&mut *transaction).await?
        }
        (None, None) => return Ok(Err(CircleRefusal::NotFound)),
    };
    let player = match names::claim(&mut transaction, player, name).await? {
        Ok(id) => id,
        Err(refusal) => return Ok(Err(CircleRefusal::Name(refusal))),
    };
    query(ADD).bind(circle).bind(player).execute(&mut *transaction).await?;
    let (members, circles): (i64, i64) =
        query_as(COUNTS).bind(circle).bind(player).fetch_one(&mut *transaction).await?;
    if members > MOST_MEMBERS {
        Ok(Err(CircleRefusal::Full))
    } else if circles > MOST_CIRCLES {
        Ok(Err(CircleRefusal::TooMany))
    } else {
        transaction.commit().await.map(|()| Ok(Circle { circle, title }))
    }
}

/// The asker's id as a member, and whether they are the founder.
async fn membership(connection: &mut AnyConnection, circle: i64, asker: &KeyHash) -> sqlx::Result<Option<(i64, bool)>> {
    const FIND: &str = "
        SELECT members.id, (SELECT MIN(id) FROM members WHERE circle = $1)
        FROM players JOIN members ON player = players.id AND circle = $1 WHERE key_hash = $2";
    let found: Option<(i64, i64)> = query_as(FIND).bind(circle).bind(&asker.0).fetch_optional(connection).await?;
    Ok(found.map(|(own, founder)| (own, own == founder)))
}

pub(super) async fn renew(pool: &ConnectionPool, circle: i64, asker: &KeyHash, invitation: &str) -> Answer<()> {
    const RENEW: &str = "
        UPDATE circles SET invitation = $2
        WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM circles WHERE invitation = $2 AND id <> $1)";
    let mut transaction = pool.begin_write().await?;
    match membership(&mut transaction, circle, asker).await? {
        None => return Ok(Err(CircleRefusal::NotFound)),
        Some((_, false)) => return Ok(Err(CircleRefusal::NotFounder)),
        Some((_, true)) => {}
    }
    if query(RENEW).bind(circle).bind(invitation).execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(Err(CircleRefusal::InvitationTaken));
    }
    transaction.commit().await.map(Ok)
}

/// Anyone may remove themselves, and the founder anyone.
pub(super) async fn remove(pool: &ConnectionPool, circle: i64, asker: &KeyHash, member: i64) -> Answer<()> {
    const REMOVE: &str = "DELETE FROM members WHERE circle = $1 AND id = $2 RETURNING player";
    let mut transaction = pool.begin_write().await?;
    match membership(&mut transaction, circle, asker).await? {
        None => return Ok(Err(CircleRefusal::NotFound)),
        Some((own, false)) if own != member => return Ok(Err(CircleRefusal::NotFounder)),
        Some(_) => {}
    }
    let removed = query_scalar(REMOVE).bind(circle).bind(member).fetch_optional(&mut *transaction).await?;
    let Some(player) = removed else { return Ok(Err(CircleRefusal::NotFound)) };
    forget_if_empty(&mut transaction, circle).await?;
    names::forget_if_unused(&mut transaction, player).await?;
    transaction.commit().await.map(Ok)
}

pub(super) async fn leave_all(connection: &mut AnyConnection, player: i64) -> sqlx::Result<()> {
    const LEAVE: &str = "DELETE FROM members WHERE player = $1 RETURNING circle";
    let left: Vec<i64> = query_scalar(LEAVE).bind(player).fetch_all(&mut *connection).await?;
    for circle in left {
        forget_if_empty(connection, circle).await?;
    }
    Ok(())
}

async fn forget_if_empty(connection: &mut AnyConnection, circle: i64) -> sqlx::Result<()> {
    const FORGET: &str = "DELETE FROM circles WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM members WHERE circle = $1)";
    query(FORGET).bind(circle).execute(connection).await.map(drop)
}

/// Whether the asker is in a circle with the player of an entry.
pub(super) async fn is_friends_entry(
    connection: &mut AnyConnection,
    entry: i64,
    asker: &KeyHash,
) -> sqlx::Result<bool> {
    const FIND: &str = "
        SELECT ours.id FROM players
        JOIN members AS ours ON ours.player = players.id
        JOIN members AS theirs ON theirs.circle = ours.circle
        WHERE key_hash = $2 AND theirs.player = (SELECT player FROM entries WHERE id = $1) LIMIT 1";
    Ok(query(FIND).bind(entry).bind(&asker.0).fetch_optional(connection).await?.is_some())
}
