//! Charts of the casual bot's win rate, as SVG.

use tilefair_analysis::contract::BAND_RUNS;
use tilefair_chart::{CompactChart, ShadedRange};
use tilefair_core::Named;
use tilefair_levels::Difficulty;

use super::report::{DifficultyVerdict, StudyReport};
use crate::text;

/// The share of games won against the moves allowed, with the level's own limit marked.
pub fn against_limit(report: &StudyReport, limit: Option<u32>) -> String {
    draw(|chart| chart.against_limit(&report.curve, report.curve_games, limit))
}

/// The win rate of each level of a pack, in order. One that has none, or none yet, leaves a gap.
pub fn along_pack(percents: &[Option<u32>]) -> String {
    draw(|chart| chart.along_pack(percents))
}

pub fn pack_caption() -> String {
    text::pack_curve_help(BAND_RUNS)
}

fn draw(plot: impl FnOnce(&CompactChart<'_>) -> String) -> String {
    let range = |&(class, difficulty): &(&'static str, Difficulty)| ShadedRange {
        class,
        label: DifficultyVerdict::Within(difficulty).label(),
        percents: difficulty.band(),
    };
    let ranges: Vec<_> = Difficulty::NAMES.iter().map(range).collect();
    plot(&CompactChart { ranges: &ranges, percent: &|percent: u32| text::percent(percent) })
}
