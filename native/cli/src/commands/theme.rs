//! `tilefair theme`

use std::path::PathBuf;

use clap::{Args, Subcommand};
use tilefair_core::GameId;
use tilefair_standalone::{THEME_FILE, starter_folder};
use tilefair_tools::theme::{SLOTS, write_starter};

use crate::failure::{CommandResult, Failure};
use crate::{arguments, escape, output, site};

#[derive(Args)]
pub struct ThemeCommand {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Write a starting folder that names every slot, with our own pictures and words beside it
    New {
        #[arg(value_parser = arguments::game(), ignore_case = true)]
        game: GameId,
        /// The folder to write. Files of your own in it are never replaced
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

impl ThemeCommand {
    pub fn run(self) -> CommandResult {
        let Action::New { game, folder } = self.action;
        let slots = SLOTS.of_game(game).ok_or_else(|| Failure::refused("this game takes no theme"))?;
        write_starter(&starter_folder(&site::ours()?, &SLOTS, slots).map_err(Failure::Refused)?, &folder)?;
        let file = escape::printable(&folder.join(THEME_FILE).display().to_string());
        output::say(format!("Wrote {file}. Edit it, and see the result with `tilefair serve --standalone`"))
    }
}
