//! Sets of cells, as bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use tilefair_core::{Cell, Size};

/// A row is one bit longer than the widest board, so that a step sideways never wraps onto a cell.
const STRIDE: u8 = 11;

/// A set of cells of a board up to 10 by 10. It lists them in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Cells = Cells(0);

    /// The set of one cell, which is empty for a cell that no board has.
    #[inline]
    pub fn only(cell: Cell) -> Cells {
        if cell.col < STRIDE && cell.row < STRIDE { Cells(1 << (cell.row * STRIDE + cell.col)) } else { Cells::NONE }
    }

    /// Every cell of a board.
    pub fn all(size: Size) -> Cells {
        Cells::block(size, 0)
    }

    /// The cells inside a board's outer ring.
    pub fn inner(size: Size) -> Cells {
        Cells::block(size, 1)
    }

    fn block(size: Size, margin: u8) -> Cells {
        let row = (1u128 << (size.width - margin)) - (1 << margin);
        Cells((margin..size.height - margin).fold(0, |bits, index| bits | row << (index * STRIDE)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        !(self & Cells::only(cell)).is_empty()
    }

    #[inline]
    pub fn with(self, cell: Cell) -> Cells {
        self | Cells::only(cell)
    }

    #[inline]
    pub fn without(self, cell: Cell) -> Cells {
        self - Cells::only(cell)
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        let bit = self.0.trailing_zeros() as u8;
        (!self.is_empty()).then(|| Cell::new(bit % STRIDE, bit / STRIDE))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    /// How many come before a cell of a board in reading order.
    pub(super) fn count_before(self, cell: Cell) -> usize {
        Cells(self.0 & (Cells::only(cell).0 - 1)).len() as usize
    }

    /// These cells and those that share a side with one. It may stray off the board, so intersect it with what is on.
    #[inline]
    pub fn grown(self) -> Cells {
        Cells(self.0 | self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE)
    }

    /// The cells of this set that are joined side to side to any of `seeds` that it holds.
    #[inline]
    pub fn joined_to(self, seeds: Cells) -> Cells {
        let mut reached = seeds & self;
        loop {
            let wider = reached.grown() & self;
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    /// The parts that are joined side to side, in the reading order of their first cells.
    pub fn groups(mut self) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let group = self.joined_to(Cells::only(self.first()?));
            self = self - group;
            Some(group)
        })
    }

    pub fn is_one_group(self) -> bool {
        self.groups().next() == Some(self)
    }

    /// The cells of this set that are 0, 1, 2… steps from `start`, walking only within it.
    pub fn ripples_from(self, start: Cells) -> impl Iterator<Item = Cells> {
        let (mut front, mut unreached) = (start & self, self);
        std::iter::from_fn(move || {
            let ripple = front;
            unreached = unreached - ripple;
            front = ripple.grown() & unreached;
            (!ripple.is_empty()).then_some(ripple)
        })
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    #[inline]
    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline]
    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Cells;

    #[inline]
    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, Cells::with)
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}
