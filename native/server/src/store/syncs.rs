//! The encrypted documents of syncs. The server cannot read them, so it only counts their versions and their bytes.

use sqlx::{AnyConnection, query, query_as, query_scalar};
use tilefair_contest::Seconds;
use tilefair_contest::sync::{DAYS_KEPT, Replacement, SyncRecord};

use super::key_hash::KeyHash;
use super::pool::ConnectionPool;

/// What the smallest document counts as, so that the quota also limits how many there are.
const LEAST_CHARGE: i64 = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SyncRefusal {
    NotFound,
    Conflict,
    OverQuota,
}

pub(super) async fn read(
    connection: &mut AnyConnection,
    id: &KeyHash,
    now: Seconds,
) -> sqlx::Result<Option<SyncRecord>> {
    const FIND: &str = "SELECT version, expires, data FROM syncs WHERE id_hash = $1 AND expires > $2";
    let found = query_as(FIND).bind(&id.0).bind(now).fetch_optional(connection).await?;
    Ok(found.map(|(version, expires, data)| SyncRecord { version, expires, data }))
}

pub(super) async fn replace(
    pool: &ConnectionPool,
    id: &KeyHash,
    Replacement { replaces, data }: &Replacement,
    (now, quota): (Seconds, i64),
) -> sqlx::Result<Result<SyncRecord, SyncRefusal>> {
    const FIND: &str = "SELECT version, expires, charge FROM syncs WHERE id_hash = $1";
    const PUT: &str = "
        INSERT INTO syncs (id_hash, version, expires, charge, data) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (id_hash) DO UPDATE
        SET version = excluded.version, expires = excluded.expires, charge = excluded.charge, data = excluded.data";
    let mut transaction = pool.begin_write().await?;
    forget_expired(&mut transaction, now).await?;
    let old: Option<(i64, Seconds, i64)> = query_as(FIND).bind(&id.0).fetch_optional(&mut *transaction).await?;
    match old.filter(|&(_, expires, _)| expires > now) {
        None if *replaces != 0 => return Ok(Err(SyncRefusal::NotFound)),
        Some((version, ..)) if version != *replaces => return Ok(Err(SyncRefusal::Conflict)),
        _ => {}
    }
    let charge = LEAST_CHARGE.max(data.len() as i64);
    let growth = charge - old.map_or(0, |(.., charge)| charge);
    if add_usage(&mut transaction, growth).await? > quota && growth > 0 {
        return Ok(Err(SyncRefusal::OverQuota));
    }
    let (version, expires) = (replaces + 1, now + DAYS_KEPT * 86_400);
    query(PUT).bind(&id.0).bind(version).bind(expires).bind(charge).bind(data).execute(&mut *transaction).await?;
    transaction.commit().await.map(|()| Ok(SyncRecord { version, expires, data: String::new() }))
}

pub(super) async fn delete(pool: &ConnectionPool, id: &KeyHash) -> sqlx::Result<()> {
    const DELETE: &str = "DELETE FROM syncs WHERE id_hash = $1 RETURNING charge";
    let mut transaction = pool.begin_write().await?;
    let freed: Option<i64> = query_scalar(DELETE).bind(&id.0).fetch_optional(&mut *transaction).await?;
    add_usage(&mut transaction, -freed.unwrap_or(0)).await?;
    transaction.commit().await
}

/// Each write clears away enough to make room for the largest document, so no server needs a timer.
async fn forget_expired(connection: &mut AnyConnection, now: Seconds) -> sqlx::Result<()> {
    const FORGET: &str = "
        DELETE FROM syncs WHERE id_hash IN (SELECT id_hash FROM syncs WHERE expires <= $1 ORDER BY expires LIMIT 128)
        RETURNING charge";
    let freed: Vec<i64> = query_scalar(FORGET).bind(now).fetch_all(&mut *connection).await?;
    if !freed.is_empty() {
        add_usage(connection, -freed.iter().sum::<i64>()).await?;
    }
    Ok(())
}

/// Gives the new total.
async fn add_usage(connection: &mut AnyConnection, bytes: i64) -> sqlx::Result<i64> {
    query_scalar("UPDATE sync_usage SET bytes = bytes + $1 RETURNING bytes").bind(bytes).fetch_one(connection).await
}
