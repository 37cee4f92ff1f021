//! `tilefair export`

use std::path::PathBuf;

use clap::Args;
use tilefair_tools::export;
use tilefair_tools::figures::counted;

use crate::failure::CommandResult;
use crate::site::SiteArgs;
use crate::{escape, output};

#[derive(Args)]
pub struct ExportCommand {
    /// The folder to write. Files of your own in it are never replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write one archive for a game portal: DIR/tilefair.zip, or DIR itself if it ends in .zip
    #[arg(long)]
    zip: bool,
    #[command(flatten)]
    site: SiteArgs,
}

impl ExportCommand {
    pub fn run(self) -> CommandResult {
        let site = self.site.to_export()?;
        let written = if self.zip {
            export::write_zip(&site, &self.folder)?
        } else {
            export::write_folder(&site, &self.folder).map(|()| self.folder)?
        };
        let place = escape::printable(&written.display().to_string());
        output::say(format!("Wrote {} to {place}", counted(site.len() as u64, "file")))
    }
}
