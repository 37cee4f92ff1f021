//! The curve laid out for drawing, as the app and the command's page both do.

use crate::{Measure, ONE, Review};

/// Points in a square of [`Curve::SIDE`], with the origin at the top left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve {
    /// With the number of moves made at each.
    points: Vec<(usize, (i64, i64))>,
    moves: usize,
    /// The values at the bottom and at the top.
    pub range: (i64, i64),
}

impl Curve {
    pub const SIDE: i64 = 1000;

    pub fn of(review: &Review) -> Curve {
        let values = review.curve();
        let (least, most) =
            values.iter().fold((i64::MAX, 0), |(least, most), &(_, value)| (least.min(value), most.max(value)));
        let range = match review.measure {
            Measure::Chance => (0, ONE),
            Measure::MovesNeeded => (0, most.max(1)),
            Measure::Score | Measure::ScoreAhead => (least.min(most - most / 2), most.max(1)),
        };
        let (mut curve, span) = (Curve { points: Vec::new(), moves: review.moves, range }, (range.1 - range.0).max(1));
        for (made, value) in values {
            let height = i128::from(value - range.0) * i128::from(Curve::SIDE) / i128::from(span);
            curve.points.push((made, (curve.across(made), Curve::SIDE - height as i64)));
        }
        curve
    }

    /// Where the position after so many moves lies.
    pub fn across(&self, made: usize) -> i64 {
        made as i64 * Curve::SIDE / self.moves.max(1) as i64
    }

    /// The last point at or before the position after so many moves.
    pub fn at(&self, made: usize) -> Option<(i64, i64)> {
        self.points.iter().rev().find(|point| point.0 <= made).map(|point| point.1)
    }

    /// The `points` of an SVG polyline.
    pub fn line(&self) -> String {
        self.points.iter().map(|(_, (x, y))| format!("{x},{y} ")).collect()
    }

    /// The `points` of an SVG polygon that fills the space under the line.
    pub fn area(&self) -> String {
        let foot =
            |point: Option<&(usize, (i64, i64))>| format!("{},{}", point.map_or(0, |(_, (x, _))| *x), Curve::SIDE);
        format!("{} {}{}", foot(self.points.first()), self.line(), foot(self.points.last()))
    }
}
