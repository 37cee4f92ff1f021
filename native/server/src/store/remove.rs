//! Taking entries off the boards. A player who has none left is forgotten, which frees the name.

use sqlx::{query, query_scalar};
use tilefair_contest::Name;

use super::key_hash::KeyHash;
use super::names::{NameKeys, forget_if_no_entries};
use super::pool::ConnectionPool;

pub(super) async fn entry(pool: &ConnectionPool, entry: i64, owner: Option<&KeyHash>) -> sqlx::Result<bool> {
    const REMOVE: &str = "
        DELETE FROM entries WHERE id = $1
        AND EXISTS (SELECT 1 FROM players WHERE players.id = player AND key_hash = COALESCE($2, key_hash))
        RETURNING player";
    let mut transaction = pool.begin_write().await?;
    let remove = query_scalar::<_, i64>(REMOVE).bind(entry).bind(owner.map(|owner| owner.0.clone()));
    let Some(player) = remove.fetch_optional(&mut *transaction).await? else { return Ok(false) };
    forget_if_no_entries(&mut transaction, player).await?;
    transaction.commit().await.map(|()| true)
}

/// A name that only looks like this one may be another player's, and stays.
pub(super) async fn name(pool: &ConnectionPool, name: &Name) -> sqlx::Result<u64> {
    found(pool, "SELECT id FROM players WHERE folded_name = $1", &NameKeys::of(name).folded).await
}

pub(super) async fn player(pool: &ConnectionPool, player: &KeyHash) -> sqlx::Result<u64> {
    found(pool, "SELECT id FROM players WHERE key_hash = $1", &player.0).await
}

async fn found(pool: &ConnectionPool, find: &'static str, by: &str) -> sqlx::Result<u64> {
    let mut transaction = pool.begin_write().await?;
    let found = query_scalar::<_, i64>(find).bind(by).fetch_optional(&mut *transaction).await?;
    let Some(player) = found else { return Ok(0) };
    let removed = query("DELETE FROM entries WHERE player = $1").bind(player).execute(&mut *transaction).await?;
    forget_if_no_entries(&mut transaction, player).await?;
    transaction.commit().await.map(|()| removed.rows_affected())
}
