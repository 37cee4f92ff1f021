//! `tilefair check`

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use tilefair_analysis::Severity;
use tilefair_tools::check::{Demands, Finding, LevelSet};
use tilefair_tools::figures::counted;

use crate::arguments::Threads;
use crate::failure::CommandResult;
use crate::findings::{report, verdict};
use crate::output;

#[derive(Args)]
pub struct CheckCommand {
    /// Levels, packs, folders or other programs' files
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Treat warnings as faults
    #[arg(long)]
    strict: bool,
    /// Also fail levels that blind play wins, whose stars are bunched, or that have more than four goals
    #[arg(long)]
    design: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

impl CheckCommand {
    pub fn run(self) -> CommandResult {
        self.threads.start()?;
        let set = LevelSet::of(&self.paths);
        let findings = report(&set, Demands { strict: self.strict, design: self.design });
        let printed = self.print(set.entries.len(), &findings);
        verdict(&findings).and(printed)
    }

    fn print(&self, levels: usize, findings: &[Finding]) -> CommandResult {
        let (warnings, faults): (Vec<_>, Vec<_>) = findings.iter().partition(|one| one.severity == Severity::Warning);
        if self.json {
            let (ok, faults, warnings) = (faults.is_empty(), list(&faults), list(&warnings));
            return output::json(&json!({ "ok": ok, "levels": levels, "faults": faults, "warnings": warnings }));
        }
        let counts = [(levels, "level"), (faults.len(), "fault"), (warnings.len(), "warning")];
        let [levels, faults, warnings] = counts.map(|(count, noun)| counted(count as u64, noun));
        output::say(format!("Checked {levels}: {faults}, {warnings}"))
    }
}

fn list(findings: &[&Finding]) -> Value {
    let places = findings.iter().map(|finding| &finding.fault);
    places.map(|place| json!({ "file": place.file, "line": place.fault.line, "cause": place.fault.cause })).collect()
}
