//! `tilefair remove`

use clap::{ArgGroup, Args};
use tilefair_contest::Name;
use tilefair_server::{Database, LeaderboardStore};

use crate::database::DatabaseArgs;
use crate::failure::{CommandResult, Failure};
use crate::output;

#[derive(Args)]
#[command(group = ArgGroup::new("what").required(true))]
pub struct RemoveCommand {
    /// One entry, by the id that the leaderboard's route gives it
    #[arg(long, value_name = "ID", group = "what")]
    entry: Option<i64>,
    /// A name, with every entry made under it
    #[arg(long, value_name = "NAME", group = "what", allow_hyphen_values = true)]
    name: Option<Name>,
    #[command(flatten)]
    database: DatabaseArgs,
}

impl RemoveCommand {
    pub fn run(self) -> CommandResult {
        let database = self.database.chosen()?;
        match tokio::runtime::Runtime::new().map_err(Failure::refused)?.block_on(self.remove(&database))? {
            None => Err(Failure::Failed(format!("nothing was removed: {database} has no such entry or name"))),
            Some(1) => output::say("Removed 1 entry"),
            Some(entries) => output::say(format!("Removed {entries} entries")),
        }
    }

    async fn remove(&self, database: &Database) -> Result<Option<u64>, Failure> {
        let store = LeaderboardStore::open_existing(database).await.map_err(Failure::refused)?;
        let removed = match (&self.name, self.entry) {
            (Some(name), _) => store.remove_name(name).await,
            (None, entry) => {
                store.remove_entry(entry.unwrap_or_default()).await.map(|was_there| was_there.then_some(1))
            }
        };
        store.close().await;
        removed.map_err(Failure::refused)
    }
}
