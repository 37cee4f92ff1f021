//! What a pack's list says of its levels.

use crate::study::{DifficultyVerdict, LineSearch, StudyReport};
use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelSummary {
    pub verdict: Option<DifficultyVerdict>,
    /// The casual bot's win rate, in a level that can be lost.
    pub percent: Option<u32>,
    pub is_unproved: bool,
    /// Whether `tilefair check --design` would fail it.
    pub has_design_breach: bool,
    /// What `tilefair check` would fail it for.
    pub fault: Option<String>,
}

impl LevelSummary {
    pub(super) fn of(report: &StudyReport) -> LevelSummary {
        LevelSummary {
            verdict: report.verdict,
            percent: (report.has_goal && !report.goes_by_par).then(|| report.casual.percent()),
            is_unproved: report.line == LineSearch::NotFound,
            has_design_breach: !report.design_breaches.is_empty(),
            fault: report.fault().map(|remark| remark.cause.clone()),
        }
    }

    pub(super) fn of_fault(cause: String) -> LevelSummary {
        LevelSummary { fault: Some(cause), ..LevelSummary::default() }
    }
}

/// Whether every level has been checked and has no fault, and in words why. A level not yet checked is `None`.
pub(super) fn status(all: &[Option<LevelSummary>]) -> Result<String, String> {
    let fault = all
        .iter()
        .zip(1..)
        .find_map(|(each, number): (_, usize)| Some(text::in_level(each.as_ref()?.fault.as_ref()?, number)));
    let (done, unproved) = (all.iter().flatten().count(), all.iter().flatten().filter(|each| each.is_unproved).count());
    match fault {
        Some(fault) => Err(fault),
        None if all.is_empty() => Err(text::empty_pack().to_owned()),
        None if done < all.len() => Err(text::checked_so_far(all.len(), done)),
        None if unproved > 0 => Ok(text::pack_has_unproved(unproved)),
        None => Ok(text::pack_is_good().to_owned()),
    }
}
