//! Win rate against move limit, from games played with the limit lifted.

use maud::{Markup, html};
use tilefair_bots::Skill;
use tilefair_core::Named;
use tilefair_levels::{Interval, Tally, Trial};

use super::plot::{LEFT, Plot, Point, TOP, marker};
use crate::rate::LevelRating;

/// `None` if no bot won any such game.
pub(super) fn chart(rating: &LevelRating<'_>, want: Option<u8>) -> Option<Markup> {
    let tallies: Vec<_> = rating.bots.iter().filter_map(|bot| Some((bot.skill, bot.unlimited.as_ref()?))).collect();
    let limit = rating.entry.level.move_limit();
    let last = last_shown(&tallies, limit)?;
    let plot = Plot { width: 460.0, height: 240.0, margin: 12.0, span: (0.0, last.into()) };
    let contents = html! {
        @if let Some(limit) = limit {
            @let x = plot.x(limit.into());
            path.guide d={ "M" (x) " " (TOP - 4.0) "V" (plot.y(0.0)) } {}
            text.middle x=(x) y=(TOP - 9.0) { "now " (limit) }
        }
        @for &(skill, tally) in &tallies { (plot.line(skill, &points(tally, last))) }
        @if let Some(want) = want {
            @let y = plot.y(f64::from(want) / 100.0);
            path.guide d={ "M" (LEFT) " " (y) "H" (plot.right()) } {}
            @for (skill, tally) in &tallies {
                @if let Some(moves) = tally.limit_for(want).filter(|&moves| moves <= last) {
                    g class=(skill.name()) {
                        title { (skill.name()) ": " (want) "% within " (moves) }
                        (marker(*skill, plot.x(moves.into()), y))
                    }
                }
            }
        }
    };
    Some(plot.draw("Win rate of each bot against the move limit", "moves allowed", contents))
}

/// Room for the limit and for most wins. Random play can take so long that it sets the scale only if it won alone.
fn last_shown(tallies: &[(Skill, &Tally)], limit: Option<u32>) -> Option<u32> {
    let longest = |is_random| {
        let chosen = tallies.iter().filter(|(skill, _)| (*skill == Skill::Random) == is_random);
        chosen.filter_map(|(_, tally)| tally.limit_for(95).or(tally.moves_needed())).max()
    };
    let wanted = longest(false).or(longest(true))?.max(limit.unwrap_or(0)) * 3 / 2 + 1;
    Some(limit.map_or(wanted, |limit| wanted.min(Trial::lifted(limit))))
}

fn points(tally: &Tally, last: u32) -> Vec<Point> {
    const MOST_POINTS: usize = 400;
    let wins = tally.wins_within().chain(std::iter::repeat(tally.wins()));
    let point = |(moves, wins): (u32, u32)| Point {
        count: moves.into(),
        share: f64::from(wins) / f64::from(tally.games()),
        interval: Interval::wilson(wins, tally.games()),
    };
    (0..=last).zip(wins).step_by(last as usize / MOST_POINTS + 1).map(point).collect()
}
