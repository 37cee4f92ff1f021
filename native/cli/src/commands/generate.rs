//! `tilefair generate`

use std::path::PathBuf;

use clap::{Args, value_parser};
use tilefair_core::{GameId, Seed};
use tilefair_editor::drafting::MOST_LEVELS;
use tilefair_tools::figures::counted;
use tilefair_tools::{disk, generate};

use crate::arguments::{self, Threads};
use crate::failure::{CommandResult, Failure};
use crate::progress::{self, Interruptible};
use crate::{escape, output};

#[derive(Args)]
pub struct GenerateCommand {
    #[arg(value_parser = arguments::game(), ignore_case = true)]
    game: GameId,
    /// How many levels, up to 500
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_LEVELS as i64))]
    levels: u16,
    /// Any text; the same seed gives the same pack
    #[arg(long, value_name = "S", default_value = "0", allow_negative_numbers = true)]
    seed: String,
    /// The pack file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The pack's title
    #[arg(long, value_name = "TEXT", default_value = generate::UNTITLED)]
    title: String,
    /// Your name, for the pack's map
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// Replace FILE if it is there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

impl GenerateCommand {
    pub fn run(self) -> CommandResult {
        generate::check_place(&self.out, self.force)?;
        self.threads.start()?;
        progress::catch_interrupt();
        let bar = progress::bar(self.levels.into());
        let seed = Seed::new(escape::printable(&self.seed));
        let levels = generate::levels(self.game, self.levels.into(), &seed, &Interruptible, &|| bar.inc(1));
        drop(bar);
        let levels = levels?;
        if levels.is_empty() {
            return Err(Failure::Failed("stopped before the first level was drafted, so nothing was written".into()));
        }
        generate::check_place(&self.out, self.force)?;
        disk::write(&self.out, generate::pack_text(&self.title, self.author.as_deref(), &levels).as_bytes())?;
        let chapters = levels.iter().filter(|drafted| drafted.level.about.chapter.is_some()).count();
        let [levels, chapters] =
            [(levels.len(), "level"), (chapters, "chapter")].map(|(count, noun)| counted(count as u64, noun));
        output::say(format!("Wrote {levels} in {chapters} to {}", escape::printable(&self.out.display().to_string())))
    }
}
