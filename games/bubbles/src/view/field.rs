//! The rules' lengths and angles in the scene's units.

use crate::rules::{self as rules, Angle, Bubbles, Flight, Layout, ROW_PITCH, UNIT};
use tilefair_core::Cell;

use tilefair_scene::{Point, Rect};

pub(super) const PITCH: f32 = length(ROW_PITCH);
/// The thickness of the beam that the bubbles hang from.
pub(super) const BEAM: f32 = 0.36;
/// The room above a tall board's view, in which the next row is glimpsed.
pub(super) const LOFT: f32 = 0.92;
/// How far the launcher reaches above its pivot, and its stand below.
pub(super) const MUZZLE: f32 = 1.4;
pub(super) const STAND: f32 = 0.9;

pub(super) const fn length(units: i32) -> f32 {
    units as f32 / UNIT as f32
}

pub(super) fn point(place: rules::Point) -> Point {
    Point::new(length(place.x), length(place.y))
}

pub(super) fn centre(layout: Layout, cell: Cell) -> Point {
    point(layout.centre(cell))
}

pub(super) fn pivot(layout: Layout) -> Point {
    point(layout.launcher())
}

/// Where the next bubble waits: away from the hand that aims, which would cover it.
pub(super) fn cradle(layout: Layout, is_left_handed: bool) -> Point {
    let pivot = pivot(layout);
    let from_wall = (pivot.x - 2.15).max(0.55);
    Point::new(if is_left_handed { f32::from(layout.width) - from_wall } else { from_wall }, pivot.y + 0.3)
}

/// From wall to wall, and from the top of the beam or the loft to the floor.
pub(super) fn well(game: &Bubbles) -> Rect {
    let (layout, top) = (game.layout(), if game.is_tall() { -LOFT } else { -BEAM });
    Rect { min: Point::new(0.0, top), max: Point::new(layout.width.into(), pivot(layout).y + STAND + 0.05) }
}

/// Clockwise from the vertical.
pub(super) fn radians(angle: Angle) -> f32 {
    (f32::from(angle.half_degrees()) / 2.0).to_radians()
}

/// The step of length 1 that leans so many radians from the vertical.
pub(super) fn heading(radians: f32) -> Point {
    Point::new(radians.sin(), -radians.cos())
}

/// The launcher's nearest angle to a direction.
pub(super) fn angle_of(direction: Point) -> Angle {
    Angle::from_half_degrees((2.0 * direction.x.atan2(-direction.y).to_degrees()).round() as i16)
}

/// A flight's corners, each with the distance flown to reach it.
pub(super) struct Track(Vec<(f32, Point)>);

impl Track {
    pub(super) fn of(flight: &Flight) -> Track {
        Track::through(flight.path.iter().copied().map(point))
    }

    pub(super) fn through(points: impl IntoIterator<Item = Point>) -> Track {
        let mut corners: Vec<(f32, Point)> = Vec::new();
        for point in points {
            corners.push((corners.last().map_or(0.0, |&(flown, last)| flown + (point - last).length()), point));
        }
        Track(corners)
    }

    pub(super) fn length(&self) -> f32 {
        self.0.last().map_or(0.0, |&(flown, _)| flown)
    }

    pub(super) fn legs(&self) -> impl Iterator<Item = [(f32, Point); 2]> {
        self.0.windows(2).map(|leg| [leg[0], leg[1]])
    }

    pub(super) fn bounces(&self) -> impl Iterator<Item = (f32, Point)> {
        self.legs().skip(1).map(|[corner, _]| corner)
    }

    /// The place after flying this far.
    pub(super) fn at(&self, flown: f32) -> Option<Point> {
        let [(start, from), (end, to)] = self.legs().find(|[_, (end, _)]| flown < *end)?;
        Some(from.lerp(to, (flown - start) / (end - start)))
    }

    /// Evenly spaced places from `first` on, each with the distance flown.
    pub(super) fn every(&self, first: f32, gap: f32) -> impl Iterator<Item = (f32, Point)> {
        (0_u16..).map(move |step| first + gap * f32::from(step)).map_while(|flown| Some((flown, self.at(flown)?)))
    }
}
