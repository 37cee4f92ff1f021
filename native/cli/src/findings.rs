//! Checking levels, for `check` and for the commands that publish them.

use tilefair_analysis::Severity;
use tilefair_tools::check::{Demands, Finding, LevelSet};

use crate::failure::{CommandResult, Failure};
use crate::{output, progress};

/// Checks the levels, and prints what is found on standard error.
pub fn report(set: &LevelSet, demands: Demands) -> Vec<Finding> {
    output::import_notes(&set.entries);
    let bar = progress::bar(set.entries.len() as u64);
    let findings = set.check(demands, &|| bar.inc(1));
    drop(bar);
    print(&findings);
    findings
}

pub fn print(findings: &[Finding]) {
    for finding in findings {
        let print = if finding.severity == Severity::Warning { output::warning } else { output::error };
        print(&finding.fault.to_string());
    }
}

pub fn verdict(findings: &[Finding]) -> CommandResult {
    match findings.iter().map(|finding| finding.severity).max() {
        Some(Severity::Refusal) => Err(Failure::Refused("the check failed: not every file could be opened".into())),
        Some(Severity::Fault) => Err(Failure::Failed("the check failed".into())),
        Some(Severity::Warning) | None => Ok(()),
    }
}
