//! Sets of cells for the solver, in as narrow a word as will do.

use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

use crate::rules::Cells;
use tilefair_core::Cell;

use super::word::Word;

#[derive(Clone, Copy)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Across, Axis::Down];
}

/// A set of cells: inner ones only, in the narrow word. A patch of one cell stands for that cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch<W = u64>(W);

impl<W: Word> Patch<W> {
    pub const NONE: Self = Patch(W::ZERO);

    fn stride(axis: Axis) -> u8 {
        match axis {
            Axis::Across => 1,
            Axis::Down => W::SIDE,
        }
    }

    /// The word must have a place for `cell`.
    pub fn only(cell: Cell) -> Self {
        Patch(W::ONE << ((cell.row - W::MARGIN) * W::SIDE + cell.col - W::MARGIN))
    }

    pub fn of(cells: Cells) -> Self {
        cells.iter().fold(Patch::NONE, |patch, cell| patch | Patch::only(cell))
    }

    /// A number below the word's count of bits for the first cell.
    pub fn index(self) -> usize {
        self.0.first_index()
    }

    /// Where the first cell is on the board.
    pub fn cell(self) -> Cell {
        let index = self.index() as u8;
        Cell::new(index % W::SIDE + W::MARGIN, index / W::SIDE + W::MARGIN)
    }

    pub fn cells(self) -> Cells {
        self.singles().map(Patch::cell).collect()
    }

    pub fn is_empty(self) -> bool {
        self.0 == W::ZERO
    }

    pub fn len(self) -> u32 {
        self.0.count()
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != W::ZERO
    }

    pub fn first(self) -> Self {
        Patch(self.0.first_bit())
    }

    pub fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self ^ first;
            (!first.is_empty()).then_some(first)
        })
    }

    /// Holds `cells` or lacks them, as told.
    pub fn set(&mut self, cells: Self, held: bool) {
        *self = if held { *self | cells } else { *self - cells };
    }

    /// Each cell moved one step right or down. The last column wraps round, so the caller must mask it.
    pub fn ahead(self, axis: Axis) -> Self {
        Patch(self.0 << Self::stride(axis))
    }

    /// Each cell moved one step left or up. The first column wraps round, so the caller must mask it.
    pub fn behind(self, axis: Axis) -> Self {
        Patch(self.0 >> Self::stride(axis))
    }

    /// The cells whose next along the axis is in the patch too. A link is named by this, its first cell.
    pub fn links(self, axis: Axis) -> Self {
        match axis {
            Axis::Across => self & (self - Patch(W::FIRST_COLUMN)).behind(axis),
            Axis::Down => self & self.behind(axis),
        }
    }

    /// These cells and those that share a side with one.
    pub fn grown(self) -> Self {
        let (bits, later_columns) = (self.0, !W::FIRST_COLUMN);
        Patch(bits | (bits << 1 & later_columns) | (bits & later_columns) >> 1 | bits << W::SIDE | bits >> W::SIDE)
    }

    /// The cells just outside.
    pub fn moat(self) -> Self {
        self.grown() - self
    }

    /// These cells and all of `others` that are joined to them.
    pub fn spread_over(mut self, others: Self) -> Self {
        loop {
            let joining = self.moat() & others;
            if joining.is_empty() {
                return self;
            }
            self = self | joining;
        }
    }

    /// The parts that are joined side to side.
    pub fn groups(mut self) -> impl Iterator<Item = Self> {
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
        impl<W: Word> $operation for Patch<W> {
            type Output = Self;

            fn $method(self, Patch($other): Self) -> Self {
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

impl<W: Word> Not for Patch<W> {
    type Output = Self;

    fn not(self) -> Self {
        Patch(!self.0)
    }
}
