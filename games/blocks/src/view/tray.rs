//! Where the hand lies, and where a piece is on its way to the board.

use crate::rules::{Pose, SIZE, Slot};
use tilefair_core::Cell;

use tilefair_scene::{Point, Rect};

/// The size of a piece in the tray, at which the longest fits its slot.
pub(super) const SCALE: f32 = 0.52;
/// A slot's side. Three of them are as long as the board with its frame.
const SLOT: f32 = 2.8;
/// From the middle of the board to the middle of the tray.
const REACH: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tray {
    Below,
    Right,
    Left,
}

impl Tray {
    /// Beside the board it is on the side of the hand that drags, which would otherwise cover the board.
    pub(super) fn for_aspect(aspect: f32, is_left_handed: bool) -> Tray {
        match (aspect > 1.0, is_left_handed) {
            (false, _) => Tray::Below,
            (true, false) => Tray::Right,
            (true, true) => Tray::Left,
        }
    }

    /// The way from the board to the tray.
    pub(super) fn outward(self) -> Point {
        match self {
            Tray::Below => Point::new(0.0, 1.0),
            Tray::Right => Point::new(1.0, 0.0),
            Tray::Left => Point::new(-1.0, 0.0),
        }
    }

    /// The way from one slot to the next.
    pub(super) fn along(self) -> Point {
        if self == Tray::Below { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) }
    }

    /// How far an offset goes outward.
    pub(super) fn depth(self, offset: Point) -> f32 {
        offset.x * self.outward().x + offset.y * self.outward().y
    }

    pub(super) fn area(self) -> Rect {
        self.slot(Slot::ALL[0]).union(self.slot(Slot::ALL[2]))
    }

    pub(super) fn slot(self, slot: Slot) -> Rect {
        let from_middle = self.along() * (SLOT * (slot.index() as f32 - 1.0));
        Rect::around(Rect::of(SIZE).centre() + self.outward() * REACH + from_middle, Point::both(SLOT))
    }

    /// The third of the tray that a press belongs to. A near miss counts.
    pub(super) fn slot_at(self, at: Point) -> Option<Slot> {
        let inside = self.area().grown(0.4).contains(at).then(|| self.area().grown(-0.01).nearest(at))?;
        Slot::ALL.into_iter().find(|&slot| self.slot(slot).grown(1e-4).contains(inside))
    }

    pub(super) fn perch(self, slot: Slot) -> Perch {
        Perch { centre: self.slot(slot).centre(), scale: SCALE }
    }
}

/// Where a whole piece is drawn, and how large.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Perch {
    pub(super) centre: Point,
    pub(super) scale: f32,
}

impl Perch {
    /// At full size, with the top left of its bounding box on a cell.
    pub(super) fn on_board(pose: Pose, corner: Cell) -> Perch {
        let top_left = Point::centre_of(corner) - Point::both(0.5);
        Perch { centre: top_left + Point::from(pose.size()) * 0.5, scale: 1.0 }
    }

    pub(super) fn top_left(self, pose: Pose) -> Point {
        self.centre - Point::from(pose.size()) * (0.5 * self.scale)
    }

    /// The centre of one of the pose's own cells.
    pub(super) fn place_of(self, pose: Pose, part: Cell) -> Point {
        self.top_left(pose) + Point::centre_of(part) * self.scale
    }

    /// The cell that its top left corner rounds to.
    pub(super) fn corner(self, pose: Pose) -> Option<Cell> {
        (self.top_left(pose) + Point::both(0.5)).cell_in(SIZE)
    }
}

/// The blocks in the tray are named as cells below the board, so that a timeline or a drag can find them.
pub(super) fn name_of(slot: Slot, part: Cell) -> Cell {
    Cell::new(slot.index() as u8 * SIZE.width + part.col, SIZE.height + part.row)
}

/// The slot of a block named by [`name_of`].
pub(super) fn slot_of(name: Cell) -> Option<Slot> {
    Slot::ALL.get(usize::from(name.col / SIZE.width)).copied().filter(|_| name.row >= SIZE.height)
}
