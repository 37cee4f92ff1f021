//! Sets of cells, a bit each.

use std::ops::{BitAnd, BitOr, Sub};

use tilefair_core::Cell;

const ROW_BITS: u32 = u16::BITS;
const ROWS_A_WORD: usize = 4;
const LEFT_COLUMN: u64 = 0x0001_0001_0001_0001;

/// A set of cells, in 16 rows of 16: more than any board fills. The bits are in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([u64; 4]);

impl Cells {
    pub const NONE: Cells = Cells([0; 4]);

    /// The set of one cell, or of none if no board has that cell.
    #[inline(always)]
    pub fn only(cell: Cell) -> Cells {
        let (row, columns) = (usize::from(cell.row), 1_u16.checked_shl(cell.col.into()).unwrap_or(0));
        Cells::from_words(|word| if word == row / ROWS_A_WORD { u64::from(columns) << start_of(row) } else { 0 })
    }

    /// The set whose rows, from the top, have these columns by turns.
    #[inline(always)]
    pub(super) fn striped(first: u16, second: u16) -> Cells {
        let pair = u64::from(first) | u64::from(second) << ROW_BITS;
        Cells([pair | pair << (2 * ROW_BITS); 4])
    }

    /// The cells that are in the first `count` rows.
    #[inline(always)]
    pub(super) fn above(self, count: u8) -> Cells {
        Cells::from_words(|word| {
            let rows = usize::from(count).saturating_sub(word * ROWS_A_WORD);
            self.0[word] & !u64::MAX.unbounded_shl(rows as u32 * ROW_BITS)
        })
    }

    /// The columns in one row, as bits. A row past the end is empty.
    #[inline(always)]
    pub fn row(&self, row: usize) -> u16 {
        if row / ROWS_A_WORD < self.0.len() { (self.0[row / ROWS_A_WORD] >> start_of(row)) as u16 } else { 0 }
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.row(cell.row.into()).unbounded_shr(cell.col.into()) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// The number of rows from the top down to the lowest cell.
    #[inline(always)]
    pub fn height(&self) -> u8 {
        let (words_above, lowest) = match self.0 {
            [lowest, 0, 0, 0] => (0, lowest),
            [_, lowest, 0, 0] => (1, lowest),
            [_, _, lowest, 0] => (2, lowest),
            [_, _, _, lowest] => (3, lowest),
        };
        (words_above + 1) * ROWS_A_WORD as u8 - (lowest.leading_zeros() / ROW_BITS) as u8
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(&self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        let bit = word as u32 * u64::BITS + self.0[word].trailing_zeros();
        Some(Cell::new((bit % ROW_BITS) as u8, (bit / ROW_BITS) as u8))
    }

    /// Every cell, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.first().inspect(|&cell| self = self - Cells::only(cell)))
    }

    /// The same cells, a row lower.
    #[inline(always)]
    pub(super) fn lowered(self) -> Cells {
        let [a, b, c, _] = self.0;
        self.combine(Cells([0, a, b, c]), |word, before| word << ROW_BITS | before >> (u64::BITS - ROW_BITS))
    }

    /// The same cells, a row higher.
    #[inline(always)]
    pub(super) fn raised(self) -> Cells {
        let [_, b, c, d] = self.0;
        self.combine(Cells([b, c, d, 0]), |word, after| word >> ROW_BITS | after << (u64::BITS - ROW_BITS))
    }

    /// The same cells, a column to the left.
    #[inline(always)]
    pub(super) fn leftward(self) -> Cells {
        self.combine(Cells([LEFT_COLUMN; 4]), |word, edge| (word & !edge) >> 1)
    }

    /// The same cells, a column to the right.
    #[inline(always)]
    pub(super) fn rightward(self) -> Cells {
        self.combine(Cells([LEFT_COLUMN; 4]), |word, edge| (word << 1) & !edge)
    }

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Cells {
        Cells([word(0), word(1), word(2), word(3)])
    }

    #[inline(always)]
    fn combine(self, other: Cells, join: impl Fn(u64, u64) -> u64) -> Cells {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Cells([join(a, e), join(b, f), join(c, g), join(d, h)])
    }
}

/// Where a row's bits start in its word.
#[inline(always)]
fn start_of(row: usize) -> u32 {
    (row % ROWS_A_WORD) as u32 * ROW_BITS
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitor(self, other: Cells) -> Cells {
        self.combine(other, |mine, theirs| mine | theirs)
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitand(self, other: Cells) -> Cells {
        self.combine(other, |mine, theirs| mine & theirs)
    }
}

impl Sub for Cells {
    type Output = Cells;

    #[inline(always)]
    fn sub(self, other: Cells) -> Cells {
        self.combine(other, |mine, theirs| mine & !theirs)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |set, cell| set | Cells::only(cell))
    }
}
