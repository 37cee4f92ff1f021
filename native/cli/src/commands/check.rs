//! `tilefair check`

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use tilefair_analysis::Severity;
use tilefair_tools::check::{Demands, Finding, LevelSet};
use tilefair_tools::figures::counted;
use tilefair_tools::{level_files, theme};

use crate::arguments::Threads;
use crate::failure::CommandResult;
use crate::findings::{self, report, verdict};
use crate::{output, site};

#[derive(Args)]
pub struct CheckCommand {
    /// Levels, packs, folders, themes or other programs' files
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
        let themes: Vec<&PathBuf> = self.paths.iter().filter(|path| theme::is_theme(path)).collect();
        let mut findings = self.check_themes(&themes);
        // A theme's folder may hold its levels too.
        let has_levels = |path: &&PathBuf| !themes.contains(path) || level_files::has_level_files(path);
        let set = LevelSet::of(&self.paths.iter().filter(has_levels).cloned().collect::<Vec<_>>());
        findings.extend(report(&set, Demands { strict: self.strict, design: self.design }));
        let printed = self.print(set.entries.len(), themes.len(), &findings);
        verdict(&findings).and(printed)
    }

    fn check_themes(&self, themes: &[&PathBuf]) -> Vec<Finding> {
        let ours = themes.first().and_then(|_| site::ours().ok());
        let mildest = if self.strict { Severity::Fault } else { Severity::Warning };
        let found = themes.iter().flat_map(|path| theme::open(path, ours.as_ref()).1);
        let found: Vec<_> = found.map(|found| Finding { severity: found.severity.max(mildest), ..found }).collect();
        findings::print(&found);
        found
    }

    fn print(&self, levels: usize, themes: usize, findings: &[Finding]) -> CommandResult {
        let (warnings, faults): (Vec<_>, Vec<_>) = findings.iter().partition(|one| one.severity == Severity::Warning);
        if self.json {
            let (ok, faults, warnings) = (faults.is_empty(), list(&faults), list(&warnings));
            return output::json(&json!({ "ok": ok, "levels": levels, "faults": faults, "warnings": warnings }));
        }
        let say = |count: usize, noun| counted(count as u64, noun);
        let checked = match (levels, themes) {
            (_, 0) => say(levels, "level"),
            (0, _) => say(themes, "theme"),
            _ => format!("{} and {}", say(levels, "level"), say(themes, "theme")),
        };
        output::say(format!("Checked {checked}: {}, {}", say(faults.len(), "fault"), say(warnings.len(), "warning")))
    }
}

fn list(findings: &[&Finding]) -> Value {
    let places = findings.iter().map(|finding| &finding.fault);
    places.map(|place| json!({ "file": place.file, "line": place.fault.line, "cause": place.fault.cause })).collect()
}
