//! Ratings as one web page that needs no other file.

mod bars;
mod curve;
mod limits;
mod plot;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tilefair_bots::Skill;
use tilefair_core::Named;

use crate::figures::counted;
use crate::rate::{LevelRating, Plan};

/// `want` is the win rate, in per cent, for which a move limit is sought.
pub fn page(ratings: &[LevelRating<'_>], plan: &Plan, want: Option<u8>) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en-GB" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Bot-measured difficulty · Tilefair" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                (heading(ratings, plan))
                main {
                    @if ratings.iter().filter(|rating| rating.has_goal).count() > 1 {
                        section {
                            h2 { "Difficulty curve" }
                            p.note { "Each level's win rate, in order. The bands apply to the casual bot." }
                            div.scroll { (curve::chart(ratings)) }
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

fn heading(ratings: &[LevelRating<'_>], plan: &Plan) -> Markup {
    let games = ratings.iter().flat_map(|rating| &rating.bots).map(|bot| u64::from(bot.as_written.games())).sum();
    let seeds = if plan.vary_seed { "each with a new seed" } else { "each on the level's own seed" };
    html! {
        header {
            p.brand { "Tilefair" }
            h1 { "Bot-measured difficulty" }
            p { (counted(ratings.len() as u64, "level")) ", " (counted(games, "game")) ", " (seeds) "." }
            ul.legend {
                @for &(skill, _) in &plan.bots { li { (swatch(skill)) (skill.name()) } }
            }
        }
    }
}

fn swatch(skill: Skill) -> Markup {
    html! {
        svg class=(skill.name()) viewBox="0 0 36 14" width="36" height="14" aria-hidden="true" {
            path.line d="M1 7H35" {}
            (plot::marker(skill, 18.0, 7.0))
        }
    }
}

fn title<'a>(rating: &'a LevelRating<'_>) -> &'a str {
    rating.entry.level.about.name.as_deref().unwrap_or(&rating.entry.label)
}

fn card(rating: &LevelRating<'_>, number: usize, want: Option<u8>) -> Markup {
    let (level, want) = (&rating.entry.level, want.filter(|_| rating.has_goal));
    html! {
        section id={ "level-" (number) } {
            h2 { span.number { (number) } (title(rating)) }
            ul.chips {
                li { (level.game().name()) @if let Some(mode) = level.mode() { ", " (mode) } }
                @if let Some(limit) = level.move_limit() { li { (counted(limit.into(), "move")) } }
                @if let Some(claim) = level.about.difficulty { li { "claims " (claim.name()) } }
                @if level.about.name.is_some() { li { (rating.entry.label) } }
            }
            div.charts {
                @if rating.has_goal {
                    figure { figcaption { "Win rate" } (bars::win_rates(&rating.bots)) }
                    @if let Some(chart) = limits::chart(rating, want) {
                        figure { figcaption { "Win rate against move limit" } (chart) }
                    }
                } @else {
                    figure { figcaption { "Mean score (this level is not played to win)" } (bars::scores(&rating.bots)) }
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
