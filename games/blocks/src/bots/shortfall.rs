//! How near a block is to being cleared.

use tilefair_core::Cell;

use crate::rules::Cells;

/// The empty cells of every row and column.
#[derive(Clone, Copy)]
pub struct Shortfall {
    rows: [u8; 8],
    columns: [u8; 8],
}

impl Shortfall {
    #[inline(always)]
    pub fn of(taken: Cells) -> Shortfall {
        Shortfall { rows: (!taken).row_counts(), columns: (!taken).transposed().row_counts() }
    }

    /// The cells that the fuller of its two lines lacks.
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> i32 {
        i32::from(self.rows[usize::from(cell.row)].min(self.columns[usize::from(cell.col)]))
    }
}
