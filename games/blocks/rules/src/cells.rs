//! Sets of cells, a bit each.

use std::ops::{BitAnd, BitOr, Not, Sub};

use tilefair_core::{Cell, Size};

/// Every board is this size.
pub const SIZE: Size = Size::new(8, 8);

/// A set of cells. The bits are in reading order: a byte for each row, with `a1` lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(pub u64);

impl Cells {
    pub const NONE: Cells = Cells(0);
    pub const TOP_ROW: Cells = Cells(0xff);
    pub const LEFT_COLUMN: Cells = Cells(0x0101_0101_0101_0101);

    /// Counted from 0 at the top.
    #[inline]
    pub const fn row(row: u8) -> Cells {
        Cells(Cells::TOP_ROW.0 << (SIZE.width * row))
    }

    /// Counted from 0 at the left.
    #[inline]
    pub const fn column(col: u8) -> Cells {
        Cells(Cells::LEFT_COLUMN.0 << col)
    }

    /// The set of one cell, or of none if it is off the board.
    #[inline]
    pub const fn only(cell: Cell) -> Cells {
        if SIZE.contains(cell) { Cells(1 << SIZE.index(cell)) } else { Cells::NONE }
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & Cells::only(cell).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let index = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(Cell::new(index % SIZE.width, index / SIZE.width))
        })
    }

    /// The set with its rows made columns.
    #[inline]
    pub const fn transposed(self) -> Cells {
        const fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
            let differing = (bits ^ (bits >> distance)) & mask;
            bits ^ differing ^ (differing << distance)
        }
        let cells = exchange(self.0, 0x00aa_00aa_00aa_00aa, 7);
        let pairs = exchange(cells, 0x0000_cccc_0000_cccc, 14);
        Cells(exchange(pairs, 0x0000_0000_f0f0_f0f0, 28))
    }

    /// The set with left and right exchanged.
    pub const fn mirrored(self) -> Cells {
        Cells(self.0.reverse_bits().swap_bytes())
    }

    /// The set with top and bottom exchanged.
    pub const fn flipped(self) -> Cells {
        Cells(self.0.swap_bytes())
    }

    /// How many cells each row has, from the top.
    #[inline]
    pub const fn row_counts(self) -> [u8; 8] {
        let pairs = self.0 - ((self.0 >> 1) & 0x5555_5555_5555_5555);
        let fours = (pairs & 0x3333_3333_3333_3333) + ((pairs >> 2) & 0x3333_3333_3333_3333);
        ((fours + (fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes()
    }
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline]
    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    #[inline]
    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Cells;

    #[inline]
    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}

impl Not for Cells {
    type Output = Cells;

    #[inline]
    fn not(self) -> Cells {
        Cells(!self.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |set, cell| set | Cells::only(cell))
    }
}
