//! Who may have a name. No new name may look like another player's, but whoever has a name keeps it.

use caseless::default_case_fold_str;
use sqlx::{AnyConnection, query, query_as, query_scalar};
use tilefair_contest::Name;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::key_hash::KeyHash;
use super::pool::{ConnectionPool, with_timeout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameRefusal {
    Taken,
    /// It has accents, and nothing for them to sit on.
    OnlyMarks,
}

/// The forms in which names are compared. None has spaces, or characters that only shape their neighbours.
pub(super) struct NameKeys {
    /// In lower case and of ordinary width. It identifies a name, so the way that it is made must never change.
    pub(super) folded: String,
    /// The look of the case-folded name, which `WEISS` shares with `Weiß`.
    folded_skeleton: String,
    /// The look of the name as it is written. Cyrillic `ВОВ` looks like `BOB` only in capitals.
    cased_skeleton: String,
}

impl NameKeys {
    pub(super) fn of(name: &Name) -> NameKeys {
        let skeleton = |text: &str| unicode_security::skeleton(text).collect::<String>();
        let plain: String = name.visible().nfkc().filter(|letter| !letter.is_whitespace()).collect();
        NameKeys {
            folded: plain.chars().flat_map(char::to_lowercase).collect(),
            folded_skeleton: skeleton(&default_case_fold_str(&plain)),
            cased_skeleton: skeleton(&default_case_fold_str(&skeleton(&plain))),
        }
    }
}

/// Gives a player a name, adding the player if need be, and gives the player's id.
pub(super) async fn claim(
    connection: &mut AnyConnection,
    player: &KeyHash,
    name: &Name,
) -> sqlx::Result<Result<i64, NameRefusal>> {
    const CLAIM: &str = "
        INSERT INTO players (key_hash, name, folded_name, folded_skeleton, cased_skeleton)
        SELECT $1, $2, $3, $4, $5
        WHERE EXISTS (SELECT 1 FROM players WHERE key_hash = $1 AND folded_name = $3)
           OR $6 = 1 AND NOT EXISTS (SELECT 1 FROM players WHERE key_hash <> $1
                                     AND (folded_name = $3 OR folded_skeleton = $4 OR cased_skeleton = $5))
        ON CONFLICT (key_hash) DO UPDATE SET name = excluded.name, folded_name = excluded.folded_name,
            folded_skeleton = excluded.folded_skeleton, cased_skeleton = excluded.cased_skeleton
        RETURNING id";
    let has_base = name.visible().any(|letter| !letter.is_whitespace() && !is_combining_mark(letter));
    let NameKeys { folded, folded_skeleton, cased_skeleton } = NameKeys::of(name);
    let claim = query_scalar(CLAIM).bind(&player.0).bind(name.as_str()).bind(folded);
    let id =
        claim.bind(folded_skeleton).bind(cased_skeleton).bind(i64::from(has_base)).fetch_optional(connection).await?;
    Ok(id.ok_or(if has_base { NameRefusal::Taken } else { NameRefusal::OnlyMarks }))
}

/// A name is held only for a player who has entries, or is in a circle.
pub(super) async fn rename(
    pool: &ConnectionPool,
    player: &KeyHash,
    name: &Name,
) -> sqlx::Result<Result<(), NameRefusal>> {
    let mut transaction = pool.begin_write().await?;
    let claimed = claim(&mut transaction, player, name).await?;
    if let Ok(id) = claimed {
        forget_if_unused(&mut transaction, id).await?;
    }
    transaction.commit().await.map(|()| claimed.map(drop))
}

/// This frees the player's name.
pub(super) async fn forget_if_unused(connection: &mut AnyConnection, player: i64) -> sqlx::Result<()> {
    const FORGET: &str = "
        DELETE FROM players WHERE id = $1
        AND NOT EXISTS (SELECT 1 FROM entries WHERE player = $1) AND NOT EXISTS (SELECT 1 FROM members WHERE player = $1)";
    query(FORGET).bind(player).execute(connection).await.map(drop)
}

/// Works out the skeletons that stored names lack, a batch at a time so that other servers can go on writing.
pub(super) async fn add_missing_skeletons(pool: &ConnectionPool) -> sqlx::Result<()> {
    while with_timeout(add_skeletons_to_batch(pool)).await? > 0 {}
    Ok(())
}

async fn add_skeletons_to_batch(pool: &ConnectionPool) -> sqlx::Result<usize> {
    const MISSING: &str = "SELECT id, name FROM players WHERE folded_skeleton IS NULL LIMIT 500";
    const ADD: &str = "UPDATE players SET folded_skeleton = $2, cased_skeleton = $3 WHERE id = $1";
    let mut transaction = pool.begin_write().await?;
    let batch: Vec<(i64, String)> = query_as(MISSING).fetch_all(&mut *transaction).await?;
    for (id, name) in &batch {
        // No valid name can look like an empty one.
        let keys = name.parse().map(|name| NameKeys::of(&name));
        let (folded, cased) = keys.map(|keys| (keys.folded_skeleton, keys.cased_skeleton)).unwrap_or_default();
        query(ADD).bind(id).bind(folded).bind(cased).execute(&mut *transaction).await?;
    }
    transaction.commit().await.map(|()| batch.len())
}
