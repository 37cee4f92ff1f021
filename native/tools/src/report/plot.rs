//! The frame that the charts share: shares from 0 to 100% upwards, against a count across.

use maud::{Markup, html};
use tilefair_bots::Skill;
use tilefair_core::Named;
use tilefair_levels::Interval;

pub(super) const LEFT: f64 = 44.0;
pub(super) const TOP: f64 = 22.0;
const BELOW: f64 = 42.0;

pub(super) struct Plot {
    pub width: f64,
    pub height: f64,
    /// The room to the right of the plot, for labels.
    pub margin: f64,
    /// The counts at the left edge and the right.
    pub span: (f64, f64),
}

/// One point of a bot's line.
pub(super) struct Point {
    pub count: f64,
    pub share: f64,
    pub interval: Interval,
}

impl Plot {
    pub fn right(&self) -> f64 {
        self.width - self.margin
    }

    pub fn x(&self, count: f64) -> f64 {
        tenths(LEFT + (count - self.span.0) / (self.span.1 - self.span.0) * (self.right() - LEFT))
    }

    pub fn y(&self, share: f64) -> f64 {
        tenths(TOP + (1.0 - share) * (self.height - TOP - BELOW))
    }

    pub fn draw(&self, description: &str, across: &str, contents: Markup) -> Markup {
        let step = tick_step(self.span.1 - self.span.0, self.width / 50.0);
        let ticks = (0..=self.span.1 as u32).step_by(step).map(f64::from).filter(|&tick| tick >= self.span.0);
        html! {
            svg.plot viewBox={ "0 0 " (self.width) " " (self.height) } role="group" aria-label=(description) {
                @for quarter in 0..=4 {
                    @let y = self.y(f64::from(quarter) / 4.0);
                    path.grid d={ "M" (LEFT) " " (y) "H" (self.right()) } {}
                    text.end x=(LEFT - 8.0) y=(y + 4.0) { (quarter * 25) "%" }
                }
                @for tick in ticks { text.middle x=(self.x(tick)) y=(self.y(0.0) + 19.0) { (tick) } }
                text.middle x=((LEFT + self.right()) / 2.0) y=(self.height - 4.0) { (across) }
                (contents)
            }
        }
    }

    /// A bot's line, over the shading of its intervals.
    pub fn line(&self, skill: Skill, points: &[Point]) -> Markup {
        let at = |point: &Point, share| format!("{},{}", self.x(point.count), self.y(share));
        let highs = points.iter().map(|point| at(point, point.interval.high));
        let lows = points.iter().rev().map(|point| at(point, point.interval.low));
        let line: Vec<String> = points.iter().map(|point| at(point, point.share)).collect();
        html! {
            g class=(skill.name()) {
                polygon.shade points=(highs.chain(lows).collect::<Vec<_>>().join(" ")) {}
                polyline.line points=(line.join(" ")) {}
            }
        }
    }
}

/// Each bot has a shape as well as a colour.
pub(super) fn marker(skill: Skill, x: f64, y: f64) -> Markup {
    let outline = match skill {
        Skill::Random => "m-4 -4h8v8h-8z",
        Skill::Casual => "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0",
        Skill::Expert => "m0 -6l6 6l-6 6l-6 -6z",
    };
    html! { path.marker d={ "M" (x) " " (y) (outline) } {} }
}

pub(super) fn tenths(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// The least of 1, 2, 5, 10, 20 and so on that gives no more ticks than this.
fn tick_step(span: f64, most_ticks: f64) -> usize {
    let mut steps = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    steps.find(|&step| span / step as f64 <= most_ticks).unwrap_or(usize::MAX)
}
