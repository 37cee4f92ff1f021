//! The inner area is at most 8 by 8, so the solver holds any part of it in one machine word.

use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

use crate::rules::Cells;
use tilefair_core::Cell;

const SIDE: u8 = 8;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Across, Axis::Down];

    fn stride(self) -> u8 {
        match self {
            Axis::Across => 1,
            Axis::Down => SIDE,
        }
    }
}

/// A set of inner cells. A patch of one cell stands for that cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch(u64);

impl Patch {
    pub const NONE: Patch = Patch(0);
    pub const CAPACITY: usize = 64;

    /// `cell` must be an inner one.
    pub fn only(cell: Cell) -> Patch {
        Patch(1 << ((cell.row - 1) * SIDE + cell.col - 1))
    }

    /// `cells` must be inner ones.
    pub fn of(cells: Cells) -> Patch {
        cells.iter().fold(Patch::NONE, |patch, cell| patch | Patch::only(cell))
    }

    /// A number below [`Patch::CAPACITY`] for the first cell.
    pub fn index(self) -> usize {
        self.0.trailing_zeros() as usize % Patch::CAPACITY
    }

    /// Where the first cell is on the board.
    pub fn cell(self) -> Cell {
        let index = self.index() as u8;
        Cell::new(index % SIDE + 1, index / SIDE + 1)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn meets(self, other: Patch) -> bool {
        self.0 & other.0 != 0
    }

    pub fn first(self) -> Patch {
        Patch(self.0 & self.0.wrapping_neg())
    }

    pub fn singles(mut self) -> impl Iterator<Item = Patch> {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self ^ first;
            (!first.is_empty()).then_some(first)
        })
    }

    /// Holds `cells` or lacks them, as told.
    pub fn set(&mut self, cells: Patch, held: bool) {
        *self = if held { *self | cells } else { *self - cells };
    }

    /// Each cell moved one step right or down. The last column wraps round, so the caller must mask it.
    pub fn ahead(self, axis: Axis) -> Patch {
        Patch(self.0 << axis.stride())
    }

    /// Each cell moved one step left or up. The first column wraps round, so the caller must mask it.
    pub fn behind(self, axis: Axis) -> Patch {
        Patch(self.0 >> axis.stride())
    }

    /// The cells whose next along the axis is in the patch too. A link is named by this, its first cell.
    pub fn links(self, axis: Axis) -> Patch {
        match axis {
            Axis::Across => self & (self - Patch(FIRST_COLUMN)).behind(axis),
            Axis::Down => self & self.behind(axis),
        }
    }

    /// These cells and those that share a side with one.
    pub fn grown(self) -> Patch {
        let bits = self.0;
        Patch(bits | (bits << 1 & !FIRST_COLUMN) | (bits & !FIRST_COLUMN) >> 1 | bits << SIDE | bits >> SIDE)
    }

    /// The cells just outside.
    pub fn moat(self) -> Patch {
        self.grown() - self
    }

    /// These cells and all of `others` that are joined to them.
    pub fn spread_over(mut self, others: Patch) -> Patch {
        loop {
            let joining = self.moat() & others;
            if joining.is_empty() {
                return self;
            }
            self = self | joining;
        }
    }

    /// The parts that are joined side to side.
    pub fn groups(mut self) -> impl Iterator<Item = Patch> {
        std::iter::from_fn(move || {
            let group = self.first().spread_over(self);
            self = self - group;
            (!group.is_empty()).then_some(group)
        })
    }

    pub fn is_one_group(self) -> bool {
        self.first().spread_over(self) == self
    }
}

macro_rules! set_operations {
    ($($operation:ident :: $method:ident = |$one:ident, $other:ident| $bits:expr;)*) => {$(
        impl $operation for Patch {
            type Output = Patch;

            fn $method(self, Patch($other): Patch) -> Patch {
                let $one = self.0;
                Patch($bits)
            }
        }
    )*};
}

set_operations! {
    BitAnd::bitand = |one, other| one & other;
    BitOr::bitor = |one, other| one | other;
    BitXor::bitxor = |one, other| one ^ other;
    Sub::sub = |one, other| one & !other;
}

impl Not for Patch {
    type Output = Patch;

    fn not(self) -> Patch {
        Patch(!self.0)
    }
}
