//! `tilefair check`

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use tilefair_tools::check::{Finding, Severity, Survey};
use tilefair_tools::figures::counted;

use crate::arguments::Threads;
use crate::failure::{Failure, Outcome};
use crate::{output, progress};

#[derive(Args)]
pub struct Check {
    /// Levels, packs, folders or foreign files
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Treat warnings as faults
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Outcome {
        self.threads.start()?;
        let survey = Survey::of(&self.paths);
        let findings = report(&survey, self.strict);
        let printed = self.print(survey.entries.len(), &findings);
        verdict(&findings).and(printed)
    }

    fn print(&self, levels: usize, findings: &[Finding]) -> Outcome {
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

/// Checks the levels, and prints what is found on standard error.
pub fn report(survey: &Survey, strict: bool) -> Vec<Finding> {
    let bar = progress::bar(survey.entries.len() as u64);
    let findings = survey.check(strict, &|| bar.inc(1));
    drop(bar);
    for finding in &findings {
        let print = if finding.severity == Severity::Warning { output::warning } else { output::error };
        print(&finding.fault.to_string());
    }
    findings
}

pub fn verdict(findings: &[Finding]) -> Outcome {
    match findings.iter().map(|finding| finding.severity).max() {
        Some(Severity::Refusal) => Err(Failure::Refused("the check failed: not every file could be opened".into())),
        Some(Severity::Fault) => Err(Failure::Failed("the check failed".into())),
        Some(Severity::Warning) | None => Ok(()),
    }
}

fn list(findings: &[&Finding]) -> Value {
    let places = findings.iter().map(|finding| &finding.fault);
    places.map(|place| json!({ "file": place.file, "line": place.fault.line, "cause": place.fault.cause })).collect()
}
