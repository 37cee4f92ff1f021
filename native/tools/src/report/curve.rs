//! A campaign's difficulty curve.

use maud::{Markup, html};
use tilefair_bots::Skill;
use tilefair_core::Named;
use tilefair_levels::Difficulty;

use super::plot::{LEFT, Plot, Point, marker, tenths};
use super::title;
use crate::figures::percent;
use crate::rate::LevelRating;

pub(super) fn chart(ratings: &[LevelRating<'_>]) -> Markup {
    let plot = Plot { width: 960.0, height: 340.0, margin: 64.0, span: (0.5, ratings.len() as f64 + 0.5) };
    let contents = html! {
        @for &(name, difficulty) in Difficulty::NAMES { (band(&plot, name, difficulty)) }
        @for &(_, skill) in Skill::NAMES { (line(&plot, ratings, skill)) }
    };
    plot.draw("Win rate of each bot, level by level", "level", contents)
}

fn band(plot: &Plot, name: &str, difficulty: Difficulty) -> Markup {
    let (least, most) = difficulty.band().into_inner();
    let (top, bottom) = (plot.y(f64::from(most) / 100.0), plot.y(f64::from(least) / 100.0));
    html! {
        rect class={ "band " (name) } x=(LEFT) y=(top) width=(plot.right() - LEFT) height=(tenths(bottom - top)) {}
        text x=(plot.right() + 10.0) y=(tenths((top + bottom) / 2.0 + 4.0)) { (name) }
    }
}

fn line(plot: &Plot, ratings: &[LevelRating<'_>], skill: Skill) -> Markup {
    let point = |(rating, number): (&LevelRating<'_>, u32)| {
        let tally = &rating.bots.iter().find(|bot| bot.skill == skill && rating.has_goal)?.as_written;
        Some(Point { count: number.into(), share: tally.win_rate(), interval: tally.interval() })
    };
    let points: Vec<Point> = ratings.iter().zip(1..).filter_map(point).collect();
    html! {
        (plot.line(skill, &points))
        @for point in &points {
            a class=(skill.name()) href={ "#level-" (point.count) } {
                title { (title(&ratings[point.count as usize - 1])) ", " (skill.name()) ": " (percent(point.share)) }
                (marker(skill, plot.x(point.count), plot.y(point.share)))
            }
        }
    }
}
