//! The ways of holding a piece, and where each would put it.

use crate::rules::{Blocks, Placement, Pose, SIZE, Slot};
use tilefair_core::Cell;

use super::tray::{self, Perch, Tray};
use tilefair_scene::Point;

/// A press that strays less than this is a tap.
const TAP_SLOP: f32 = 0.3;
/// On touch, the piece's near edge glides to this far from where its centre was held,
const LIFT: f32 = 1.0;
/// or farther, to be at least this far from the finger.
const CLEARANCE: f32 = 0.7;
/// A piece moved by keys hovers off its cells by this much, so that it does not look placed.
const HOVER: Point = Point::new(-0.1, -0.16);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Grip {
    pub(super) slot: Slot,
    pub(super) pose: Pose,
    pub(super) hold: Hold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hold {
    Dragged(Drag),
    /// Chosen by a tap and still in the tray, with the corner that the pointer now suggests.
    Tapped(Option<Cell>),
    /// Over the board at this corner, moved by keys.
    Steered(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Drag {
    pointer: Point,
    /// From the pointer to the piece's centre.
    offset: Point,
    /// Where the press began, while it could still be a tap.
    tap: Option<Point>,
    /// Whether the piece was already chosen, so that a tap puts it down.
    pub(super) was_chosen: bool,
}

impl Drag {
    /// A finger's piece glides towards the board: on a sideways screen there is no room for a finger below the last row.
    pub(super) fn begin(tray: Tray, slot: Slot, pose: Pose, at: Point, by_touch: bool) -> Drag {
        let grab = tray.perch(slot).centre - at;
        let clear_of_finger = tray.depth(Point::from(pose.size())).abs() / 2.0 + LIFT.max(tray.depth(grab) + CLEARANCE);
        let lift = tray.outward() * if by_touch { clear_of_finger } else { 0.0 };
        Drag { pointer: at, offset: grab - lift, tap: Some(at), was_chosen: false }
    }

    pub(super) fn again(self, was_chosen: bool) -> Drag {
        Drag { was_chosen, ..self }
    }

    pub(super) fn moved_to(self, pointer: Point) -> Drag {
        Drag { pointer, tap: self.tap.filter(|&start| (pointer - start).length() < TAP_SLOP), ..self }
    }

    /// Where the pointer must be to bring the piece's centre to a point.
    pub(super) fn pointer_for(self, centre: Point) -> Point {
        centre - self.offset
    }

    pub(super) fn is_tap(self) -> bool {
        self.tap.is_some()
    }

    fn perch(self) -> Perch {
        Perch { centre: self.pointer + self.offset, scale: 1.0 }
    }
}

impl Grip {
    pub(super) fn with(self, hold: Hold) -> Grip {
        Grip { hold, ..self }
    }

    /// Where the piece is, once it has finished gliding.
    pub(super) fn perch(self, tray: Tray) -> Perch {
        match self.hold {
            Hold::Dragged(drag) => drag.perch(),
            Hold::Tapped(_) => {
                let longest = f32::from(self.pose.size().width.max(self.pose.size().height));
                Perch { scale: (2.6 / longest).clamp(tray::SCALE, 0.66), ..tray.perch(self.slot) }
            }
            Hold::Steered(corner) => Perch { centre: Perch::on_board(self.pose, corner).centre + HOVER, scale: 1.0 },
        }
    }

    /// The placement that letting go would put to the rules.
    pub(super) fn aim(self) -> Option<Placement> {
        let corner = match self.hold {
            Hold::Dragged(drag) => drag.perch().corner(self.pose).filter(|_| !drag.is_tap()),
            Hold::Tapped(corner) => corner,
            Hold::Steered(corner) => Some(corner),
        };
        corner.map(|corner| Placement { slot: self.slot, corner })
    }

    /// The corner meant by pointing at the board: the nearest fit that covers that cell, or else the piece centred there.
    pub(super) fn corner_under(self, game: &Blocks, at: Point) -> Option<Cell> {
        let cell = at.cell_in(SIZE)?;
        let fits = game.spots(self.slot).iter().filter(|&corner| self.pose.at(corner).contains(cell));
        nearest(self.pose, fits, at).or_else(|| nearest(self.pose, self.pose.corners().iter(), at))
    }
}

/// Of these corners, the one that brings the piece's centre closest to a point.
pub(super) fn nearest(pose: Pose, corners: impl Iterator<Item = Cell>, to: Point) -> Option<Cell> {
    let distance = |corner: &Cell| (Perch::on_board(pose, *corner).centre - to).length();
    corners.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
