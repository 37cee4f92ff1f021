//! Where the leaderboards are kept, and how to open them there.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use std::{fmt, fs};

use etcetera::BaseStrategy;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, ConnectOptions, Connection, Executor, SqlSafeStr};

/// A migration is never changed once released: a change is a new one at the end of both lists.
const SQLITE: &[&str] = &[include_str!("../../migrations/sqlite/0001_leaderboards.sql")];
const POSTGRES: &[&str] = &[include_str!("../../migrations/postgres/0001_leaderboards.sql")];

/// `FULL` has each commit reach the disk before it is acknowledged.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST";
const CONNECTIONS: u32 = 8;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    /// The URL may hold a password, so it is never shown.
    Postgres(String),
}

#[derive(Debug, thiserror::Error)]
#[error("the leaderboards in {place} cannot be opened: {cause}")]
pub struct CannotOpen {
    place: String,
    cause: String,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a database is given as sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME")]
pub struct BadDatabase;

impl Database {
    /// The file in the user's data folder. `None` for a user who has no home.
    pub fn personal() -> Option<Database> {
        let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Database::Sqlite(folders.data_dir().join("tilefair").join("leaderboards.sqlite")))
    }

    /// Connects, and brings the tables up to date.
    pub(super) async fn open(&self) -> Result<AnyPool, CannotOpen> {
        let opened = tokio::time::timeout(6 * PATIENCE, self.connect()).await;
        let opened = opened.unwrap_or_else(|_| Err("it does not answer".into()));
        opened.map_err(|cause| CannotOpen { place: self.to_string(), cause: cause.to_string() })
    }

    async fn connect(&self) -> Result<AnyPool, sqlx::error::BoxDynError> {
        sqlx::any::install_default_drivers();
        let pool = AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(PATIENCE);
        let (url, migrations, pool) = match self {
            Database::Postgres(url) => (url.clone(), POSTGRES, pool),
            Database::Sqlite(file) => {
                let file = std::path::absolute(file)?;
                fs::create_dir_all(file.parent().unwrap_or(&file))?;
                let name = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                let pool = pool.test_before_acquire(false).after_connect(|connection, _| {
                    Box::pin(async move { connection.execute(SQLITE_SETTINGS).await.map(drop) })
                });
                (format!("sqlite:{name}?mode=rwc"), SQLITE, pool)
            }
        };
        let options = AnyConnectOptions::from_str(&url)?.disable_statement_logging();
        // A pool would retry a refused connection until it timed out, and then not say why.
        let mut connection = options.connect().await?;
        migrator(migrations).run(&mut connection).await.map_err(explain)?;
        connection.close().await?;
        Ok(pool.connect_with(options).await?)
    }
}

fn migrator(scripts: &[&'static str]) -> Migrator {
    let migration = |(script, version): (&&'static str, i64)| {
        Migration::new(version, "leaderboards".into(), MigrationType::Simple, script.into_sql_str(), false)
    };
    Migrator::with_migrations(scripts.iter().zip(1..).map(migration).collect())
}

fn explain(error: MigrateError) -> String {
    match error {
        MigrateError::VersionMissing(_) => "a newer Tilefair has used them, and they are left as they are".to_owned(),
        other => other.to_string(),
    }
}

impl FromStr for Database {
    type Err = BadDatabase;

    fn from_str(text: &str) -> Result<Database, BadDatabase> {
        match text.split_once("://") {
            Some(("sqlite", file)) if !file.is_empty() => Ok(Database::Sqlite(file.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Database::Postgres(text.to_owned())),
            _ => Err(BadDatabase),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Database::Sqlite(file) => file.display().fmt(out),
            Database::Postgres(_) => out.write_str("PostgreSQL"),
        }
    }
}
