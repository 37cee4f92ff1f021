//! The leaderboards at rest. One set of queries serves both databases; only the migrations differ.

mod database;
mod identity;
mod read;
mod remove;
#[cfg(test)]
mod tests;
mod write;

use sqlx::{Any, AnyPool, Transaction};
use tokio::sync::mpsc;

pub use self::database::{BadDatabase, CannotOpen, Database};
pub(crate) use self::identity::Player;
pub(crate) use self::write::{Judged, Kept};

#[derive(Clone)]
pub struct Store {
    pub(crate) pool: AnyPool,
    writer: mpsc::Sender<write::Job>,
}

impl Store {
    pub async fn open(database: &Database) -> Result<Store, CannotOpen> {
        let pool = database.open().await?;
        Ok(Store { writer: write::start(pool.clone()), pool })
    }

    /// Waits for queries in hand. It leaves SQLite as one file, ready to be copied.
    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// Starts a transaction once no other writer, in any server, has one. Writers therefore never deadlock or race.
async fn take_turn(pool: &AnyPool) -> sqlx::Result<Transaction<'static, Any>> {
    let mut transaction = pool.begin().await?;
    sqlx::query("UPDATE turn SET writes = writes + 1").execute(&mut *transaction).await?;
    Ok(transaction)
}
