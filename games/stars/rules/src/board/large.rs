//! Sets of cells for a board of any size.

use super::cells::{Cells, set_operators};

/// The widest board, rounded up to whole vectors.
const LANES: usize = 28;

/// Holds any board that a level may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A vector that straddles two cache lines is slow to read back after a write, which every move does.
#[cfg_attr(target_arch = "x86_64", repr(align(32)))]
pub struct Large([u32; LANES]);

impl Large {
    /// Copies the columns that another kind of set has, and leaves the rest as they are.
    #[inline(always)]
    pub(super) fn overwrite<C: Cells>(&mut self, set: &C) {
        for col in 0..C::SIDE {
            self.0[usize::from(col)] = set.column(col);
        }
    }

    #[inline(always)]
    fn zip(self, other: Large, join: impl Fn(u32, u32) -> u32) -> Large {
        Large::from_columns(|col| join(self.column(col), other.column(col)))
    }
}

impl Cells for Large {
    const SIDE: u8 = LANES as u8;
    const COLUMN_BITS: u8 = 32;

    #[inline(always)]
    fn from_columns(column: impl Fn(u8) -> u32) -> Large {
        let mut columns = [0; LANES];
        for (col, bits) in columns.iter_mut().enumerate() {
            *bits = column(col as u8);
        }
        Large(columns)
    }

    #[inline(always)]
    fn column(&self, col: u8) -> u32 {
        self.0[usize::from(col)]
    }

    #[inline(always)]
    fn used_columns(self) -> u32 {
        self.0.iter().enumerate().fold(0, |used, (col, &bits)| used | u32::from(bits != 0) << col)
    }

    #[inline(always)]
    fn words(self) -> impl Iterator<Item = u64> {
        (0..LANES / 2).map(move |pair| u64::from(self.0[2 * pair]) | u64::from(self.0[2 * pair + 1]) << 32)
    }

    #[inline(always)]
    fn up(self) -> Large {
        Large::from_columns(|col| self.column(col) << 1)
    }

    #[inline(always)]
    fn down(self) -> Large {
        Large::from_columns(|col| self.column(col) >> 1)
    }

    #[inline(always)]
    fn left(self) -> Large {
        Large::from_columns(|col| if col + 1 < Large::SIDE { self.column(col + 1) } else { 0 })
    }

    #[inline(always)]
    fn right(self) -> Large {
        Large::from_columns(|col| if col > 0 { self.column(col - 1) } else { 0 })
    }

    #[inline(always)]
    fn underneath(self) -> Large {
        Large::from_columns(|col| self.column(col).wrapping_sub(1) & !self.column(col))
    }
}

set_operators!(Large, |a, b|
    and: a.zip(b, |a, b| a & b),
    or: a.zip(b, |a, b| a | b),
    xor: a.zip(b, |a, b| a ^ b),
    without: a.zip(b, |a, b| a & !b)
);
