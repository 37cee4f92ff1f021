//! What the study says, in words.

use tilefair_app::text::app as app_text;
use tilefair_core::Cell;

use super::state::EditorState;
use crate::study::{DifficultyVerdict, LineSearch, StudyReport};
use crate::text;

/// The one thing that a maker most needs to know just now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Headline {
    Fault(String),
    Measuring,
    /// With its reason.
    Verdict(DifficultyVerdict, String),
}

impl Headline {
    pub fn in_words(&self) -> String {
        match self {
            Headline::Fault(cause) => cause.replace('`', ""),
            Headline::Measuring => text::measuring().to_owned(),
            Headline::Verdict(verdict, reason) => app_text::pair(verdict.label(), reason),
        }
    }
}

impl EditorState {
    pub fn headline(&self) -> Headline {
        let refusal = self.document().level().err().map(|fault| fault.cause.clone());
        let fault = || Some(self.fresh_report()?.fault()?.cause.clone());
        let verdict = |report: &StudyReport| Some(Headline::Verdict(report.verdict?, report.reason()));
        match refusal.or_else(fault).or_else(|| self.failure.as_ref().map(text::study_failed)) {
            Some(cause) => Headline::Fault(cause),
            None => self.fresh_report().and_then(verdict).unwrap_or(Headline::Measuring),
        }
    }

    /// What is known of whether the level can be won: an icon, and words.
    pub fn proof(&self) -> (&'static str, String) {
        if self.is_refused() || self.failure.is_some() {
            return ("ui-help", text::unknown_yet().to_owned());
        }
        match self.fresh_report().map(|report| (report.has_goal, &report.line)) {
            Some((false, _)) => ("ui-infinity", text::best_line().to_owned()),
            Some((_, LineSearch::Found(line))) if line.text.is_empty() => ("ui-help", text::already_won().to_owned()),
            Some((_, LineSearch::Found(line))) => ("ui-shield", text::proved(line.moves)),
            Some((_, LineSearch::NotFound)) => ("ui-help", text::not_found().to_owned()),
            _ => ("ui-clock", text::searching().to_owned()),
        }
    }

    pub fn has_line_to_watch(&self) -> bool {
        self.fresh_report().and_then(StudyReport::best_line).is_some_and(|line| !line.text.is_empty())
    }

    /// A sentence for each goal that the casual bot has missed.
    pub fn missed_goals(&self) -> Vec<String> {
        let Some(report) = self.report.as_ref().filter(|report| !report.missed.is_empty()) else { return Vec::new() };
        let fields = self.spec.form().into_iter().flat_map(|section| section.fields);
        let said = fields.filter_map(|field| {
            let id = field.id();
            let (_, count) = report.missed.iter().find(|(goal, _)| *goal == id)?;
            Some(text::missed(field.label, report.share_of_losses(*count)))
        });
        said.collect()
    }

    /// The heat map, if it is to be shown.
    pub fn heat(&self) -> Vec<(Cell, u32)> {
        self.fresh_report().filter(|_| self.shows_heat).map(StudyReport::heat).unwrap_or_default()
    }
}
