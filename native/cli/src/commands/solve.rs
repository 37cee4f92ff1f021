//! `tilefair solve`

use std::time::Duration;

use clap::{Args, value_parser};
use serde_json::json;
use tilefair_analysis::Solution;
use tilefair_bots::Effort;
use tilefair_core::Status;
use tilefair_registry::analyzer;
use tilefair_tools::figures::{counted, whole};
use tilefair_tools::level_files::LocatedLevel;
use tilefair_tools::write_back::{self, SolutionUpdate};

use crate::arguments::{self, OneLevel, Threads};
use crate::failure::{CommandResult, Failure};
use crate::output::{self, STRONG};
use crate::progress::{self, SearchLimit, SearchWatch};

const USUAL_TIME: Duration = Duration::from_secs(5);
const TIME_FOR_EACH_OF_MANY: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct SolveCommand {
    #[command(flatten)]
    level: OneLevel,
    /// How long to search; Ctrl-C stops sooner and prints the best so far [default: 5, or 1 for each of several levels]
    #[arg(long, value_name = "N", value_parser = seconds, conflicts_with = "nodes")]
    seconds: Option<Duration>,
    /// How many positions to look at; the same number always gives the same line
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Store the line in the level's file as its `solution`, unless the one there is as good; without --id, for every level
    #[arg(long)]
    write: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number from 0.001 to 1000000")
}

impl SolveCommand {
    pub fn run(self) -> CommandResult {
        let entries = if self.write { self.level.open_all()? } else { vec![self.level.open()?] };
        if self.write {
            entries.iter().try_for_each(arguments::check_writable)?;
        }
        let threads = self.threads.start()?;
        progress::catch_interrupt();
        if let [entry] = &entries[..] {
            return self.solve(entry, threads, false);
        }
        let mut unwon = 0;
        for entry in entries.iter().take_while(|_| !progress::was_interrupted()) {
            match self.solve(entry, threads, true) {
                Err(Failure::Failed(cause)) => {
                    unwon += 1;
                    output::error(&cause);
                }
                Ok(()) | Err(Failure::PipeClosed) => {}
                refused => return refused,
            }
        }
        if unwon > 0 {
            Err(Failure::Failed(format!("no win was found for {}", counted(unwon, "level"))))
        } else {
            Ok(())
        }
    }

    fn solve(&self, entry: &LocatedLevel, threads: usize, is_one_of_many: bool) -> CommandResult {
        let analyzer = analyzer(entry.level.game());
        let time = self.seconds.unwrap_or(if is_one_of_many { TIME_FOR_EACH_OF_MANY } else { USUAL_TIME });
        let watch = SearchWatch::start(self.nodes.map_or(SearchLimit::Time(time), SearchLimit::Nodes));
        let best = analyzer.solve(&entry.level, &Effort { nodes: self.nodes, threads, watch: &watch });
        drop(watch);
        let best = best.map_err(|fault| entry.locate(fault))?;
        let label = is_one_of_many.then_some(entry.label.as_str());
        let printed = if self.json { print_json(&best, label) } else { print(entry, &best) };
        if self.write {
            store(entry, &best, analyzer.has_goal(&entry.level))?;
        }
        printed
    }
}

fn store(entry: &LocatedLevel, best: &Solution<String>, has_goal: bool) -> CommandResult {
    if has_goal && matches!(best.status, Status::Lost | Status::Playing) {
        return Err(Failure::Failed(format!("{}: the best line does not win, so nothing was written", entry.label)));
    }
    output::note(&match write_back::store_solution(entry, &best.line())? {
        SolutionUpdate::Stored => format!("stored as the solution of {}", entry.label),
        SolutionUpdate::KeptExisting => format!("{} keeps its solution, which is at least as good", entry.label),
    });
    Ok(())
}

fn print_json(best: &Solution<String>, label: Option<&str>) -> CommandResult {
    let mut result = json!({
        "moves": best.moves,
        "status": best.status.name(),
        "optimal": best.optimal,
        "tries": best.tries,
        "interrupted": progress::was_interrupted(),
    });
    if let Some(score) = best.score {
        result["score"] = score.into();
    }
    if let Some(label) = label {
        result["level"] = label.into();
    }
    output::json(&result)
}

fn print(entry: &LocatedLevel, best: &Solution<String>) -> CommandResult {
    let status = if best.status == Status::Playing { "cut off" } else { best.status.name() };
    let moves = counted(best.moves.len() as u64, "move");
    let score = best.score.map_or(String::new(), |score| format!(", score {}", whole(score)));
    let standing = match best.tries {
        _ if best.optimal => "proved the best possible".to_owned(),
        Some(tries) => format!("the best of {}", counted(tries, "try")),
        None => "the best found".to_owned(),
    };
    let stopped = if progress::was_interrupted() { " before Ctrl-C" } else { "" };
    let (heading, line) = (output::heading(&entry.label, &entry.level), best.line());
    output::say(format!("{heading}\n{STRONG}{status}{STRONG:#} after {moves}{score}: {standing}{stopped}\n\n{line}"))
}
