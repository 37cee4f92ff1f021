//! `tilefair tune`

use std::path::PathBuf;

use clap::{Args, value_parser};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use tilefair_analysis::contract::BAND_RUNS;
use tilefair_analysis::{TuneTarget, Tuned};
use tilefair_core::{Fault, Keys, Named};
use tilefair_levels::{Difficulty, KeyChange, write_keys};
use tilefair_registry::analyzer;
use tilefair_tools::figures::counted;
use tilefair_tools::level_files::{self, LocatedLevel};
use tilefair_tools::write_back;

use crate::arguments::{self, Threads, named};
use crate::failure::{CommandResult, Failure};
use crate::progress::{self, Interruptible};
use crate::{escape, output};

#[derive(Args)]
pub struct TuneCommand {
    /// Levels, packs or folders
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The difficulty to reach [default: the one that each level claims]
    #[arg(long, value_name = "D", value_parser = named::<Difficulty>(), ignore_case = true)]
    to: Option<Difficulty>,
    /// Only this level: its id, or its place from 1
    #[arg(long, value_name = "ID")]
    id: Option<String>,
    /// The casual bot's win rate to aim for, within the difficulty's range [default: 88, 55 or 24]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..=100))]
    aim: Option<u8>,
    /// Leave the limit as it is, and set only the star scores and the solution
    #[arg(long, conflicts_with = "aim")]
    keep_limit: bool,
    /// Store the changes, keeping each file's comments and layout
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    threads: Threads,
}

impl TuneCommand {
    pub fn run(self) -> CommandResult {
        let entries = arguments::only(level_files::entries(&self.paths)?, self.id.as_deref())?;
        output::import_notes(&entries);
        if self.write {
            entries.iter().try_for_each(arguments::check_writable)?;
        }
        self.threads.start()?;
        progress::catch_interrupt();
        let bar = progress::bar(entries.len() as u64);
        let results: Vec<_> = entries.par_iter().map(|entry| self.tune(entry)).inspect(|_| bar.inc(1)).collect();
        drop(bar);
        let (mut printed, mut changed, mut failed) = (Ok(()), 0, 0);
        for (entry, result) in entries.iter().zip(results) {
            let outcome = result.map_err(|fault| entry.locate(fault)).and_then(|tuned| {
                let changes = changes_of(entry, &tuned);
                if self.write && !changes.is_empty() {
                    write_back::store_keys(entry, &changes)?;
                }
                Ok((tuned, changes))
            });
            match outcome {
                Ok((tuned, changes)) => {
                    changed += u64::from(!changes.is_empty());
                    printed = printed.and_then(|()| print(entry, &tuned, &changes));
                }
                Err(_) if progress::was_interrupted() => {}
                Err(fault) => {
                    failed += 1;
                    output::error(&fault.to_string());
                }
            }
        }
        match (self.write, counted(changed, "level")) {
            (true, levels) => output::note(&format!("stored the changes to {levels}")),
            (false, levels) if changed > 0 => output::note(&format!("add --write to store the changes to {levels}")),
            _ => {}
        }
        if failed > 0 {
            Err(Failure::Failed(format!("{} could not be tuned", counted(failed, "level"))))
        } else {
            printed
        }
    }

    fn tune(&self, entry: &LocatedLevel) -> Result<Tuned, Fault> {
        let missing = || entry.level.written().fault("difficulty", "is missing; name one with --to");
        let difficulty = self.to.or(entry.level.about.difficulty).ok_or_else(missing)?;
        let target = if self.keep_limit {
            TuneTarget::KeepLimit
        } else {
            self.aim.map_or(TuneTarget::Usual, TuneTarget::Percent)
        };
        analyzer(entry.level.game()).tune(&entry.level, difficulty, target, &Interruptible)
    }
}

/// Those that the level does not have already.
fn changes_of(entry: &LocatedLevel, tuned: &Tuned) -> Keys {
    let all = tuned.changes.iter().map(|(name, item)| (name.to_owned(), item.clone()));
    all.filter(|(name, item)| !KeyChange::set(name, item.value.clone()).is_made_in(entry.level.written())).collect()
}

fn print(entry: &LocatedLevel, tuned: &Tuned, changes: &Keys) -> CommandResult {
    let written = |keys: &Keys, name: &str| {
        let line = write_keys(&Keys::new().with(name, keys.get(name)?.value.clone()));
        Some(escape::printable(line.split_once(" = ")?.1.trim_end()))
    };
    let line = |(name, _)| match (name, written(entry.level.written(), name)) {
        ("solution" | "board", old) => format!("\n  {name}: {}", if old.is_some() { "replaced" } else { "added" }),
        (_, old) => format!(
            "\n  {name}: {} to {}",
            old.as_deref().unwrap_or("none"),
            written(changes, name).unwrap_or_default()
        ),
    };
    let difficulty = tuned.level.about.difficulty.map_or("", Named::name);
    let rate = tuned.casual_wins.map(|wins| format!(": the casual bot wins {}%", 100 * wins / BAND_RUNS));
    let lines: String =
        if changes.is_empty() { "\n  no change".to_owned() } else { changes.iter().map(line).collect() };
    output::say(format!(
        "{}\n  {difficulty}{}{lines}",
        output::heading(&entry.label, &entry.level),
        rate.unwrap_or_default()
    ))
}
