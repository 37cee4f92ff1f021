//! The area that a chart draws in: shares from 0 to 1 upwards, against a count across.

use std::ops::RangeInclusive;

use crate::svg::{Element, Length};

/// A stripe across a chart, such as the win rates that count as easy.
#[derive(Clone, Debug)]
pub struct ShadedRange<'a> {
    /// Its CSS class, besides `band`.
    pub class: &'a str,
    pub label: &'a str,
    pub percents: RangeInclusive<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct Plot {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    /// The counts at the left edge and the right.
    pub span: (f64, f64),
}

impl Plot {
    pub fn x(&self, count: f64) -> f64 {
        self.left + (count - self.span.0) / (self.span.1 - self.span.0) * (self.right - self.left)
    }

    pub fn y(&self, share: f64) -> f64 {
        self.bottom - share * (self.bottom - self.top)
    }

    pub fn horizontal_line(&self, class: &str, share: f64) -> Element {
        Element::path(class, (self.left, self.y(share)), &format!("H{}", Length(self.right)))
    }

    pub fn vertical_line(&self, class: &str, count: f64, top: f64) -> Element {
        Element::path(class, (self.x(count), top), &format!("V{}", Length(self.bottom)))
    }

    /// A line at each quarter of the height, with its label to the left.
    pub fn grid(self, label: impl Fn(u32) -> String) -> impl Iterator<Item = Element> {
        (0..=4).flat_map(move |quarter| {
            let share = f64::from(quarter) / 4.0;
            let label = Element::label((self.left - 8.0, self.y(share) + 4.0), "end", &label(quarter));
            [self.horizontal_line("grid", share), label]
        })
    }

    /// The multiples of `step` in the span, written this far below the plot.
    pub fn ticks(self, step: u32, below: f64) -> impl Iterator<Item = Element> {
        let ticks = (0..=self.span.1 as u32).step_by(step as usize).filter(move |&tick| f64::from(tick) >= self.span.0);
        ticks.map(move |tick| Element::label((self.x(tick.into()), self.bottom + below), "middle", &tick.to_string()))
    }

    /// The heights of a range's upper edge and its lower.
    pub fn edges(&self, range: &ShadedRange<'_>) -> (f64, f64) {
        let y = |percent: &u8| self.y(f64::from(*percent) / 100.0);
        (y(range.percents.end()), y(range.percents.start()))
    }

    pub fn stripe(&self, range: &ShadedRange<'_>) -> Element {
        let (top, bottom) = self.edges(range);
        Element::rect(&format!("band {}", range.class), (self.left, top), self.right - self.left, bottom - top)
    }
}

/// The span of a plot of levels, numbered from 1, each in the middle of an equal slot.
pub(crate) fn span_of_places(count: usize) -> (f64, f64) {
    (0.5, count.max(1) as f64 + 0.5)
}

/// The least of 1, 2, 5, 10, 20 and so on that divides a span into no more steps than this.
pub(crate) fn tick_step(span: f64, most_steps: f64) -> u32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    steps.find(|&step| span / f64::from(step) <= most_steps).unwrap_or(u32::MAX)
}
