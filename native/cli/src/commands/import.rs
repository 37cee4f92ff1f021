//! `tilefair import`

use std::path::PathBuf;

use clap::Args;
use tilefair_tools::figures::counted;
use tilefair_tools::files;
use tilefair_tools::import::{Clash, write_folder};

use crate::failure::Outcome;
use crate::output::{self, printable};

#[derive(Args)]
pub struct Import {
    /// A foreign file, a pack to take apart, or a folder of either; `-` reads standard input
    file: PathBuf,
    /// The folder for 001.toml, 002.toml and so on
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Overwrite files that are already there and differ
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self) -> Outcome {
        let pack = files::pack(&self.file)?;
        let written = write_folder(&pack, &self.out, if self.force { Clash::Overwrite } else { Clash::Refuse })?;
        let (kind, levels) = (pack.kind.description(), counted(written.len() as u64, "level"));
        output::say(printable(&format!("Read {kind}, and wrote {levels} to {}", self.out.display())))
    }
}
