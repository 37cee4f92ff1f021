//! Tunes level files in place to the `difficulty` that each declares, keeping their comments and layout.
//!
//! `--aim PERCENT` and `--keep` apply to the paths that follow them.

use std::path::PathBuf;
use std::process::ExitCode;

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use tilefair_analysis::contract::BAND_RUNS;
use tilefair_analysis::{TuneTarget, Tuned};
use tilefair_bots::Unwatched;
use tilefair_core::{Fault, Value};
use tilefair_registry::analyzer;
use tilefair_tools::level_files::{self, LocatedLevel};
use tilefair_tools::write_back;

const USAGE: &str = "usage: tune [--keep | --aim PERCENT] PATH...";

fn main() -> ExitCode {
    let jobs = match jobs(std::env::args().skip(1)) {
        Ok(jobs) => jobs,
        Err(complaint) => return fail(&complaint),
    };
    let results: Vec<_> = jobs.par_iter().map(|(entry, aim)| tuned(entry, *aim)).collect();
    let mut status = ExitCode::SUCCESS;
    for ((entry, _), result) in jobs.iter().zip(results) {
        let result = result.map_err(|fault| entry.locate(fault));
        match result.and_then(|tuned| write_back::store_keys(entry, &tuned.changes).map(|()| tuned)) {
            Ok(tuned) => println!("{}:{}", entry.label, summary(&tuned)),
            Err(fault) => status = fail(&fault.to_string()),
        }
    }
    status
}

fn fail(complaint: &str) -> ExitCode {
    eprintln!("error: {complaint}");
    ExitCode::FAILURE
}

fn jobs(mut words: impl Iterator<Item = String>) -> Result<Vec<(LocatedLevel, TuneTarget)>, String> {
    let (mut jobs, mut aim) = (Vec::new(), TuneTarget::Usual);
    while let Some(word) = words.next() {
        match word.as_str() {
            "--keep" => aim = TuneTarget::KeepLimit,
            "--aim" => aim = TuneTarget::Percent(words.next().and_then(|percent| percent.parse().ok()).ok_or(USAGE)?),
            flag if flag.starts_with('-') => return Err(USAGE.to_owned()),
            path => {
                let entries = level_files::entries(&[PathBuf::from(path)]).map_err(|fault| fault.to_string())?;
                jobs.extend(entries.into_iter().map(|entry| (entry, aim)));
            }
        }
    }
    if jobs.is_empty() { Err(USAGE.to_owned()) } else { Ok(jobs) }
}

fn tuned(entry: &LocatedLevel, aim: TuneTarget) -> Result<Tuned, Fault> {
    let missing = || entry.level.written().fault("difficulty", "is missing; it says which band to tune to");
    analyzer(entry.level.game()).tune(&entry.level, entry.level.about.difficulty.ok_or_else(missing)?, aim, &Unwatched)
}

fn summary(tuned: &Tuned) -> String {
    let numbers = tuned.changes.iter().filter_map(|(name, item)| match item.value {
        Value::Whole(number) => Some(format!(" {name} {number};")),
        _ => None,
    });
    let stars = tuned.level.about.stars.map(|scores| format!(" stars {scores:?};"));
    let rates = [("casual", tuned.casual_wins), ("after the tutorial", tuned.wins_after_tutorial)];
    let rates = rates.into_iter().filter_map(|(name, wins)| Some(format!(" {name} {}%;", 100 * wins? / BAND_RUNS)));
    numbers.chain(stars).chain(rates).collect::<String>().trim_end_matches(';').to_owned()
}
