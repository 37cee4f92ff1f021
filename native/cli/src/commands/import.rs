//! `tilefair import`

use std::path::PathBuf;

use clap::Args;
use tilefair_levels::import::ImportOptions;
use tilefair_tools::figures::counted;
use tilefair_tools::import::{OnConflict, write_folder};
use tilefair_tools::level_files;

use crate::escape::printable;
use crate::failure::CommandResult;
use crate::output;

#[derive(Args)]
pub struct ImportCommand {
    /// Another program's file, a pack to take apart, or a folder of either; `-` reads standard input
    file: PathBuf,
    /// The folder for 001.toml, 002.toml and so on
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Overwrite files that are already there and differ
    #[arg(long)]
    force: bool,
    /// In a grid of digits, read 0 as an empty cell rather than as a colour
    #[arg(long)]
    zero_is_empty: bool,
}

impl ImportCommand {
    pub fn run(self) -> CommandResult {
        let pack = level_files::pack_with(&self.file, ImportOptions { zero_is_empty: self.zero_is_empty })?;
        pack.notes.iter().for_each(|words| output::note(&format!("{}: {words}", self.file.display())));
        let written =
            write_folder(&pack, &self.out, if self.force { OnConflict::Overwrite } else { OnConflict::Refuse })?;
        let (kind, levels) = (pack.kind.description(), counted(written.len() as u64, "level"));
        output::say(printable(&format!("Read {kind}, and wrote {levels} to {}", self.out.display())))
    }
}
