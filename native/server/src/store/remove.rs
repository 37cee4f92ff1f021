//! Taking entries off the boards. A player with none left, and in no circle, is forgotten, which frees the name.

use sqlx::{query, query_scalar};
use tilefair_contest::Name;

use super::circles::leave_all;
use super::key_hash::KeyHash;
use super::names::{NameKeys, forget_if_unused};
use super::pool::ConnectionPool;

pub(super) async fn entry(pool: &ConnectionPool, entry: i64, owner: Option<&KeyHash>) -> sqlx::Result<bool> {
    const REMOVE: &str = "
        DELETE FROM entries WHERE id = $1
        AND EXISTS (SELECT 1 FROM players WHERE players.id = player AND key_hash = COALESCE($2, key_hash))
        RETURNING player";
    let mut transaction = pool.begin_write().await?;
    let remove = query_scalar::<_, i64>(REMOVE).bind(entry).bind(owner.map(|owner| owner.0.clone()));
    let Some(player) = remove.fetch_optional(&mut *transaction).await? else { return Ok(false) };
    forget_if_unused(&mut transaction, player).await?;
    transaction.commit().await.map(|()| true)
}

/// A name that only looks like this one may be another player's, and stays.
pub(super) async fn name(pool: &ConnectionPool, name: &Name) -> sqlx::Result<Option<u64>> {
    found(pool, "SELECT id FROM players WHERE folded_name = $1", &NameKeys::of(name).folded).await
}

pub(super) async fn player(pool: &ConnectionPool, player: &KeyHash) -> sqlx::Result<u64> {
    found(pool, "SELECT id FROM players WHERE key_hash = $1", &player.0).await.map(Option::unwrap_or_default)
}

async fn found(pool: &ConnectionPool, find: &'static str, by: &str) -> sqlx::Result<Option<u64>> {
    let mut transaction = pool.begin_write().await?;
    let found = query_scalar::<_, i64>(find).bind(by).fetch_optional(&mut *transaction).await?;
    let Some(player) = found else { return Ok(None) };
    let removed = query("DELETE FROM entries WHERE player = $1").bind(player).execute(&mut *transaction).await?;
    leave_all(&mut transaction, player).await?;
    forget_if_unused(&mut transaction, player).await?;
    transaction.commit().await.map(|()| Some(removed.rows_affected()))
}
