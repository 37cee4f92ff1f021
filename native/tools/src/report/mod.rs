//! Ratings as one web page that needs no other file.

mod charts;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tilefair_core::Named;

use crate::disk;
use crate::figures::counted;
use crate::rate::{LevelRating, RatingPlan};

/// It marks a file as a report, those of earlier releases included, so it must not change.
const TITLE: &str = "Bot-measured difficulty · Tilefair";
pub(crate) const STYLE: &str = include_str!("style.css");

/// Whether a path holds nothing, or nothing but an earlier report.
pub fn may_replace(path: &Path) -> bool {
    is_vacant_or_titled(path, TITLE)
}

pub(crate) fn is_vacant_or_titled(path: &Path, title: &str) -> bool {
    let is_report = |file: File| {
        let mut start = Vec::new();
        let start = file.take(256).read_to_end(&mut start).map(|_| String::from_utf8_lossy(&start));
        start.is_ok_and(|start| start.starts_with(DOCTYPE.0) && start.contains(&format!("<title>{title}</title>")))
    };
    disk::is_vacant(path) || File::open(path).is_ok_and(is_report)
}

/// `want` is the win rate, in per cent, for which a move limit is sought.
pub fn page(ratings: &[LevelRating<'_>], plan: &RatingPlan, want: Option<u8>) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en-GB" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (TITLE) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                (heading(ratings, plan))
                main {
                    @if ratings.iter().filter(|rating| rating.has_goal).count() > 1 {
                        section {
                            h2 { "Difficulty curve" }
                            p.note { "Each level's win rate, in order. The bands apply to the casual bot." }
                            div.scroll { (charts::difficulty_curve(ratings)) }
                        }
                    }
                    @for (rating, number) in ratings.iter().zip(1..) { (card(rating, number, want)) }
                }
                footer {
                    "The bots see only what a player sees. They are not people: use these figures to compare levels. "
                    "Whiskers and shading are 95% Wilson intervals."
                }
            }
        }
    };
    page.into_string()
}

fn heading(ratings: &[LevelRating<'_>], plan: &RatingPlan) -> Markup {
    let games = ratings.iter().flat_map(|rating| &rating.bots).map(|bot| u64::from(bot.as_written.games())).sum();
    let seeds = if plan.vary_seed { "each with a new seed" } else { "each on the level's own seed" };
    html! {
        header {
            p.brand { "Tilefair" }
            h1 { "Bot-measured difficulty" }
            p { (counted(ratings.len() as u64, "level")) ", " (counted(games, "game")) ", " (seeds) "." }
            ul.legend {
                @for &(skill, _) in &plan.bots { li { (charts::swatch(skill)) (skill.name()) } }
            }
        }
    }
}

fn card(rating: &LevelRating<'_>, number: usize, want: Option<u8>) -> Markup {
    let (level, want) = (&rating.entry.level, want.filter(|_| rating.has_goal));
    html! {
        section id={ "level-" (number) } {
            h2 { span.number { (number) } (rating.entry.title()) }
            ul.chips {
                li { (level.game().name()) @if let Some(mode) = level.mode() { ", " (mode) } }
                @if let Some(limit) = level.move_limit() { li { (counted(limit.into(), "move")) } }
                @if let Some(claim) = level.about.difficulty { li { "claims " (claim.name()) } }
                @if level.about.name.is_some() { li { (rating.entry.label) } }
            }
            div.charts {
                @if rating.has_goal {
                    figure { figcaption { "Win rate" } (charts::win_rates(&rating.bots)) }
                    @if let Some(chart) = charts::against_move_limit(rating, want) {
                        figure { figcaption { "Win rate against move limit" } (chart) }
                    }
                } @else {
                    figure { figcaption { "Mean score (this level is not played to win)" } (charts::scores(&rating.bots)) }
                }
            }
            div.scroll { (table(rating, want)) }
        }
    }
}

fn table(rating: &LevelRating<'_>, want: Option<u8>) -> Markup {
    let columns = rating.columns(want);
    html! {
        table {
            thead { tr { @for column in &columns { th scope="col" { (column.heading) } } } }
            tbody {
                @for row in 0..rating.bots.len() {
                    tr { @for column in &columns { td { (column.cells[row]) } } }
                }
            }
        }
    }
}
