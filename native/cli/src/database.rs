//! The database that `serve` and `remove` use.

use clap::Args;
use tilefair_server::Database;

use crate::failure::Failure;

#[derive(Args)]
pub struct DatabaseArgs {
    /// Where the leaderboards are kept: sqlite://FILE or postgres://… [default: a file in your data folder]
    // Kept as text, because clap would repeat a value that it could not parse, password and all.
    #[arg(long, value_name = "URL", env = "TILEFAIR_DB", hide_env_values = true)]
    db: Option<String>,
}

impl DatabaseArgs {
    pub fn is_default(&self) -> bool {
        self.db.is_none()
    }

    pub fn chosen(&self) -> Result<Database, Failure> {
        match &self.db {
            Some(url) => url.parse().map_err(Failure::refused),
            None => {
                Database::personal().ok_or_else(|| Failure::refused("there is no data folder; name a file with --db"))
            }
        }
    }
}
