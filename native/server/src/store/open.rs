//! Connecting to a database, and bringing its tables up to date.

use std::str::FromStr;
use std::time::Duration;
use std::{fs, io};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::error::BoxDynError;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, ConnectOptions, Connection, Executor, Row, SqlSafeStr};

use super::database::Database;
use super::dialect::{Dialect, POSTGRES, SQLITE};
use super::pool::ConnectionPool;
use super::{lines, names};

const CONNECTIONS: u32 = 8;
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);
const OPEN_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
#[error("the leaderboards in {place} cannot be opened: {cause}")]
pub struct CannotOpen {
    place: String,
    cause: String,
}

/// What to do with a database that has no leaderboards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IfMissing {
    Create,
    Refuse,
}

pub(super) async fn open(database: &Database, if_missing: IfMissing) -> Result<ConnectionPool, CannotOpen> {
    let opened = async {
        let connected = tokio::time::timeout(OPEN_TIMEOUT, connect(database, if_missing)).await;
        let pool = connected.map_err(|_| "it does not answer")??;
        names::add_missing_skeletons(&pool).await?;
        lines::add_missing(&pool).await?;
        Ok(pool)
    };
    opened.await.map_err(|cause: BoxDynError| CannotOpen { place: database.to_string(), cause: explain(cause) })
}

async fn connect(database: &Database, if_missing: IfMissing) -> Result<ConnectionPool, BoxDynError> {
    sqlx::any::install_default_drivers();
    let is_file = matches!(database, Database::Sqlite(_));
    let dialect = if is_file { &SQLITE } else { &POSTGRES };
    let options = AnyConnectOptions::from_str(&url(database, if_missing)?)?.disable_statement_logging();
    // A pool would retry a refused connection until it timed out, and then not say why.
    let mut connection = options.connect().await?;
    let prepared = async {
        match (contents(&mut connection, dialect).await?, if_missing) {
            (Contents::Leaderboards, _) => {}
            (_, IfMissing::Refuse) => return Err("there are none, and nothing was changed".into()),
            // Programs often share a PostgreSQL database, but a file is one program's own.
            (Contents::OtherTables, _) if is_file => return Err("it is another program's, and was not changed".into()),
            (_, IfMissing::Create) => {}
        }
        apply_settings(&mut connection, dialect).await?;
        migrate(&mut connection, dialect).await
    };
    let prepared = prepared.await;
    prepared.and(connection.close().await.map_err(Into::into))?;
    let pool = AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(ACQUIRE_TIMEOUT);
    let pool = pool.test_before_acquire(!is_file).after_connect(|new, _| Box::pin(apply_settings(new, dialect)));
    Ok(ConnectionPool { connections: pool.connect_with(options).await?, dialect })
}

fn url(database: &Database, if_missing: IfMissing) -> io::Result<String> {
    let file = match database {
        Database::Postgres(url) => return Ok(url.clone()),
        Database::Sqlite(file) => std::path::absolute(file)?,
    };
    match if_missing {
        IfMissing::Create => fs::create_dir_all(file.parent().unwrap_or(&file))?,
        IfMissing::Refuse if !file.exists() => return Err(io::Error::other("there is no such file")),
        IfMissing::Refuse => {}
    }
    Ok(format!("sqlite:{}?mode=rwc", percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC)))
}

enum Contents {
    Nothing,
    Leaderboards,
    OtherTables,
}

async fn contents(connection: &mut AnyConnection, dialect: &Dialect) -> sqlx::Result<Contents> {
    let rows = connection.fetch_all(dialect.list_tables).await?;
    let tables = rows.iter().map(|row| row.try_get(0)).collect::<sqlx::Result<Vec<String>>>()?;
    Ok(if ["_sqlx_migrations", "turn", "tallies"].iter().all(|ours| tables.iter().any(|table| table == ours)) {
        Contents::Leaderboards
    } else if tables.iter().all(|table| table == "_sqlx_migrations") {
        Contents::Nothing
    } else {
        Contents::OtherTables
    })
}

async fn apply_settings(connection: &mut AnyConnection, dialect: &Dialect) -> sqlx::Result<()> {
    let Some(settings) = dialect.settings else { return Ok(()) };
    connection.execute(settings).await.map(drop)
}

async fn migrate(connection: &mut AnyConnection, dialect: &Dialect) -> Result<(), BoxDynError> {
    let migration = |(script, version): (&&'static str, i64)| {
        Migration::new(version, "leaderboards".into(), MigrationType::Simple, script.into_sql_str(), false)
    };
    let mut migrator = Migrator::with_migrations(dialect.migrations.iter().zip(1..).map(migration).collect());
    // Its own lock would last for the session.
    migrator.set_locking(false);
    let mut transaction = connection.begin_with(dialect.begin_migration).await?;
    migrator.run(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

/// Adds the remedy to those errors whose own words do not give it.
fn explain(error: BoxDynError) -> String {
    let cause = error.to_string();
    if let Some(MigrateError::VersionMissing(_)) = error.downcast_ref() {
        "a newer Tilefair has used them, and they are left as they are".to_owned()
    } else if cause.contains("extra_float_digits") {
        // The driver always sends it, and has no option in the URL to leave it out.
        format!("{cause}; for PgBouncer, set `ignore_startup_parameters = extra_float_digits` in pgbouncer.ini")
    } else if cause.contains("sqlx_s_") {
        format!("{cause}; for PgBouncer in transaction mode, add `?statement-cache-capacity=0` to the database's URL")
    } else {
        cause
    }
}
