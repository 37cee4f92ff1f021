//! `tilefair new`

use clap::Args;
use tilefair_core::Seed;
use tilefair_games::{GameId, with_game};
use tilefair_levels::Level;

use crate::arguments::named;
use crate::failure::Outcome;
use crate::output;

#[derive(Args)]
pub struct New {
    #[arg(value_parser = named::<GameId>(), ignore_case = true)]
    game: GameId,
    /// One of the game's modes [default: its first]
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// Any text; the same seed gives the same level
    #[arg(long, value_name = "S", default_value = "0", allow_negative_numbers = true)]
    seed: String,
}

impl New {
    pub fn run(self) -> Outcome {
        let mut level = Level::generate(self.game, self.mode.as_deref(), &Seed::new(self.seed))?;
        with_game!(self.game, G => level.refine::<G>()?);
        output::verbatim(&level.to_text())
    }
}
