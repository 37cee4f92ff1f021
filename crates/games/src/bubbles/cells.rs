//! Sets of cells, a bit each.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use tilefair_core::Cell;

/// More rows than a board can fill, and as many as fit a vector register.
pub(super) const ROWS: usize = 16;

/// A set of cells: a word for each row, and in it a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([u16; ROWS]);

impl Cells {
    pub const NONE: Cells = Cells([0; ROWS]);

    /// The set of one cell, or of none if no board has that cell.
    #[inline]
    pub fn only(cell: Cell) -> Cells {
        let bit = 1_u16.checked_shl(cell.col.into()).unwrap_or(0);
        Cells::from_rows(|row| if row as u16 == u16::from(cell.row) { bit } else { 0 })
    }

    #[inline]
    pub(super) fn from_rows(row: impl FnMut(usize) -> u16) -> Cells {
        Cells(array::from_fn(row))
    }

    /// The columns in one row, as bits. A row past either end is empty.
    #[inline]
    pub fn row(&self, row: usize) -> u16 {
        self.0.get(row).copied().unwrap_or(0)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.row(cell.row.into()).checked_shr(cell.col.into()).is_some_and(|bits| bits & 1 == 1)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Cells::NONE
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones() as u16).sum::<u16>().into()
    }

    /// The number of rows from the top down to the lowest cell.
    #[inline]
    pub fn height(&self) -> u8 {
        self.0.iter().rposition(|&row| row != 0).map_or(0, |lowest| lowest as u8 + 1)
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(&self) -> Option<Cell> {
        let row = self.0.iter().position(|&row| row != 0)?;
        Some(Cell::new(self.0[row].trailing_zeros() as u8, row as u8))
    }

    /// Every cell, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.first().inspect(|&cell| self = self - Cells::only(cell)))
    }

    /// The same cells, a row lower.
    #[inline]
    pub(super) fn lowered(self) -> Cells {
        Cells::from_rows(|row| self.row(row.wrapping_sub(1)))
    }

    /// The same cells, a row higher.
    #[inline]
    pub(super) fn raised(self) -> Cells {
        Cells::from_rows(|row| self.row(row + 1))
    }

    /// The same cells, a column to the left.
    #[inline]
    pub(super) fn leftward(self) -> Cells {
        Cells(self.0.map(|row| row >> 1))
    }

    /// The same cells, a column to the right.
    #[inline]
    pub(super) fn rightward(self) -> Cells {
        Cells(self.0.map(|row| row << 1))
    }
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline]
    fn bitor(self, other: Cells) -> Cells {
        Cells::from_rows(|row| self.0[row] | other.0[row])
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    #[inline]
    fn bitand(self, other: Cells) -> Cells {
        Cells::from_rows(|row| self.0[row] & other.0[row])
    }
}

impl Sub for Cells {
    type Output = Cells;

    #[inline]
    fn sub(self, other: Cells) -> Cells {
        Cells::from_rows(|row| self.0[row] & !other.0[row])
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |set, cell| set | Cells::only(cell))
    }
}
