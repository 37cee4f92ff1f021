//! Where the leaderboards are kept.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use etcetera::BaseStrategy;

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    /// The URL may hold a password, so it is never shown.
    Postgres(String),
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
