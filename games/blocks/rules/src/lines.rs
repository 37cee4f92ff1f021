//! Rows and columns, and how full they are.

use std::ops::Sub;

use super::Cells;

/// A set of rows and columns, each marked by its first cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    rows: Cells,
    columns: Cells,
}

impl Lines {
    /// The lines with no empty cell.
    #[inline]
    pub fn full(filled: Cells) -> Lines {
        let fold = |distances: [u32; 3]| Cells(distances.iter().fold(filled.0, |all, distance| all & all >> distance));
        Lines { rows: fold([4, 2, 1]) & Cells::LEFT_COLUMN, columns: fold([32, 16, 8]) & Cells::TOP_ROW }
    }

    /// The lines with at most this many empty cells, which is less than 8.
    #[inline]
    pub fn lacking_at_most(empty: u8, filled: Cells) -> Lines {
        // A row's count plus its allowance carries into the byte's fourth bit just when it reaches 8.
        let rows_of = |cells: Cells| {
            let topped_up = u64::from_le_bytes(cells.row_counts()) + u64::from(empty) * Cells::LEFT_COLUMN.0;
            Cells(topped_up >> 3) & Cells::LEFT_COLUMN
        };
        Lines { rows: rows_of(filled), columns: rows_of(filled.transposed()).transposed() }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        (self.rows | self.columns).is_empty()
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.rows.count() + self.columns.count()
    }

    /// Every cell in one of the lines.
    #[inline]
    pub fn cells(self) -> Cells {
        Cells(self.rows.0 * Cells::TOP_ROW.0) | Cells(self.columns.0 * Cells::LEFT_COLUMN.0)
    }

    /// The rows, counted from 0 at the top.
    pub fn rows(self) -> impl Iterator<Item = u8> + Clone {
        self.rows.iter().map(|cell| cell.row)
    }

    /// The columns, counted from 0 at the left.
    pub fn columns(self) -> impl Iterator<Item = u8> + Clone {
        self.columns.iter().map(|cell| cell.col)
    }
}

impl Sub for Lines {
    type Output = Lines;

    #[inline]
    fn sub(self, other: Lines) -> Lines {
        Lines { rows: self.rows - other.rows, columns: self.columns - other.columns }
    }
}
