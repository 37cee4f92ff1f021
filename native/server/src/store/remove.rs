//! Taking entries off the boards. A player who has none left is forgotten, which frees the name.

use sqlx::{query, query_scalar};
use tilefair_runtime::contest::Name;

use super::identity::folded;
use super::{Player, Store, take_turn};

impl Store {
    /// Says whether there was such an entry.
    pub async fn remove_entry(&self, entry: i64) -> sqlx::Result<bool> {
        self.remove_entry_of(entry, None).await
    }

    /// With an `owner`, anyone else's entry is as if it were not there.
    pub(crate) async fn remove_entry_of(&self, entry: i64, owner: Option<&Player>) -> sqlx::Result<bool> {
        const REMOVE: &str = "
            DELETE FROM entries WHERE id = $1
            AND EXISTS (SELECT 1 FROM players WHERE players.id = player AND key_hash = COALESCE($2, key_hash))
            RETURNING player";
        const FORGET: &str =
            "DELETE FROM players WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM entries WHERE player = $1)";
        let mut transaction = take_turn(&self.pool).await?;
        let remove = query_scalar::<_, i64>(REMOVE).bind(entry).bind(owner.map(|owner| owner.0.clone()));
        let Some(player) = remove.fetch_optional(&mut *transaction).await? else { return Ok(false) };
        query(FORGET).bind(player).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| true)
    }

    /// Removes whoever has a name, and gives how many entries went with them.
    pub async fn remove_name(&self, name: &Name) -> sqlx::Result<u64> {
        self.remove_found("SELECT id FROM players WHERE folded_name = $1", &folded(name)).await
    }

    pub(crate) async fn remove_player(&self, player: &Player) -> sqlx::Result<u64> {
        self.remove_found("SELECT id FROM players WHERE key_hash = $1", &player.0).await
    }

    async fn remove_found(&self, find: &'static str, by: &str) -> sqlx::Result<u64> {
        let mut transaction = take_turn(&self.pool).await?;
        let found = query_scalar::<_, i64>(find).bind(by).fetch_optional(&mut *transaction).await?;
        let Some(player) = found else { return Ok(0) };
        let removed = query("DELETE FROM entries WHERE player = $1").bind(player).execute(&mut *transaction).await?;
        query("DELETE FROM players WHERE id = $1").bind(player).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| removed.rows_affected())
    }
}
