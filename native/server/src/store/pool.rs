//! Connections, and the transactions in which every query runs.

use std::io;
use std::time::Duration;

use sqlx::{Any, AnyPool, Transaction};

use super::dialect::Dialect;

/// A connection that has gone silent must not hold up a request, or every later entry, for ever.
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub(super) struct ConnectionPool {
    pub(super) connections: AnyPool,
    pub(super) dialect: &'static Dialect,
}

impl ConnectionPool {
    /// Even one query needs a transaction: it is prepared and run in two steps, which a pooler could otherwise send to
    /// two connections.
    pub(super) async fn begin_read(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.connections.begin_with(self.dialect.begin).await
    }

    /// Starts a transaction once no other writer, in any server, has one. Writers therefore never deadlock or race.
    pub(super) async fn begin_write(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let mut transaction = self.begin_read().await?;
        sqlx::query("UPDATE turn SET writes = writes + 1").execute(&mut *transaction).await?;
        Ok(transaction)
    }
}

pub(super) async fn with_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    within(TIMEOUT, work).await
}

pub(super) async fn within<T>(time: Duration, work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let silent = |_| io::Error::new(io::ErrorKind::TimedOut, format!("it did not answer within {time:?}"));
    tokio::time::timeout(time, work).await.map_err(silent)?
}
