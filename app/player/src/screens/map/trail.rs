//! Where everything stands on a map, in the units of a chapter's landscape: about a pixel on a phone.

use std::ops::Range;

use crate::campaign::Campaign;

/// `y` rises from the bottom of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A landscape's road is drawn through these, at even steps along it. See `docs/look.md`.
#[rustfmt::skip]
const STOPS: [(i32, i32); 20] = [
    (856, 311), (911, 381), (915, 472), (871, 550), (802, 609), (732, 667), (685, 746), (686, 837), (732, 913),
    (802, 971), (871, 1030), (916, 1110), (913, 1199), (865, 1276), (795, 1334), (726, 1393), (684, 1472),
    (691, 1563), (748, 1633), (797, 1709),
];
const MIDDLE: i32 = 800;
/// The heights in a stretch at which the road enters its gate and leaves it.
const GATEWAY: [i32; 2] = [110, 200];
/// From a stretch's last stop to the bottom of the next. Landscapes overlap, so it is less than the rest of one.
const HEADROOM: i32 = 131;
/// From the last stop to the trophy, and from there to the top.
const DRAWN_ENDING: (i32, i32) = (91, 600);
const PARK_ENDING: (i32, i32) = (170, 380);

/// A gate and the levels beyond it: a chapter, or as much of one as a landscape has stops for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub levels: Range<usize>,
    pub bottom: i32,
    /// The number and the levels of the chapter that starts here.
    pub chapter: Option<(usize, Range<usize>)>,
}

#[derive(Debug, Default)]
pub struct Trail {
    pub stretches: Vec<Stretch>,
    /// Whether each stretch is a chapter with a landscape of its own. Any other trail runs through a park.
    pub has_landscapes: bool,
}

impl Stretch {
    pub fn gate(&self) -> Point {
        Point { x: MIDDLE, y: self.bottom + GATEWAY[0] }
    }

    pub fn stop(&self, index: usize) -> Point {
        let (x, y) = STOPS[index.saturating_sub(self.levels.start).min(self.levels.len() - 1)];
        Point { x, y: self.bottom + y }
    }

    pub fn top(&self) -> i32 {
        self.stop(self.levels.end).y + HEADROOM
    }
}

impl Trail {
    pub(super) fn of(campaign: &Campaign, is_ours: bool) -> Trail {
        let chapters = campaign.chapters();
        let unnamed = 0..chapters.first().map_or(campaign.levels.len(), |first| first.levels.start);
        let has_landscapes =
            is_ours && unnamed.is_empty() && chapters.iter().all(|chapter| chapter.levels.len() == STOPS.len());
        let named = chapters.into_iter().zip(1..).map(|(chapter, number)| (chapter.levels, Some(number)));
        let mut stretches: Vec<Stretch> = Vec::new();
        for (levels, number) in [(unnamed, None)].into_iter().chain(named) {
            for start in levels.clone().step_by(STOPS.len()) {
                stretches.push(Stretch {
                    levels: start..levels.end.min(start + STOPS.len()),
                    bottom: stretches.last().map_or(0, Stretch::top),
                    chapter: number.filter(|_| start == levels.start).map(|number| (number, levels.clone())),
                });
            }
        }
        Trail { stretches, has_landscapes }
    }

    /// The stretch with the level at this index.
    pub fn stretch_of(&self, index: usize) -> Option<&Stretch> {
        self.stretches.get(self.stretches.partition_point(|stretch| stretch.levels.end <= index))
    }

    pub fn stop(&self, index: usize) -> Point {
        self.stretch_of(index).map_or(self.trophy(), |stretch| stretch.stop(index))
    }

    pub fn trophy(&self) -> Point {
        Point { x: MIDDLE, y: self.stretches.last().map_or(0, |last| last.top() - HEADROOM) + self.ending().0 }
    }

    pub fn height(&self) -> i32 {
        self.trophy().y + self.ending().1
    }

    fn ending(&self) -> (i32, i32) {
        if self.has_landscapes { DRAWN_ENDING } else { PARK_ENDING }
    }

    /// The positions of the stretches that lie between two heights.
    pub fn between(&self, low: i32, high: i32) -> Range<usize> {
        let first = self.stretches.partition_point(|stretch| stretch.top() < low);
        first.min(self.stretches.len().saturating_sub(1))..self.stretches.partition_point(|next| next.bottom <= high)
    }

    /// What a stretch's road runs through, from its gate to the next or to the trophy, and how many of those points
    /// are behind or under a player who stands at this height.
    pub fn road(&self, stretch: &Stretch, height: i32) -> (Vec<Point>, usize) {
        let entry = if stretch.bottom == 0 { -GATEWAY[0] } else { GATEWAY[0] };
        let mut points: Vec<Point> = [entry, GATEWAY[1]].map(|y| Point { x: MIDDLE, y: stretch.bottom + y }).into();
        points.extend(stretch.levels.clone().map(|index| stretch.stop(index)));
        points.push(self.stretch_of(stretch.levels.end).map_or(self.trophy(), Stretch::gate));
        let travelled = points.partition_point(|point| point.y <= height);
        (points, travelled)
    }
}
