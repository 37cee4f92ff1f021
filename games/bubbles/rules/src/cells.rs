//! Sets of cells, a bit each.

use std::ops::{BitAnd, BitOr, Sub};

use tilefair_core::Cell;

const ROW_BITS: u32 = u16::BITS;
const ROWS_A_WORD: usize = 4;
const WORDS_A_PAGE: usize = 4;
const LEFT_COLUMN: u64 = 0x0001_0001_0001_0001;

/// A set of cells, in pages of 16 rows of 16. One page holds all that is ever in view. The bits are in reading order.
///
/// A page's words are spelt out because the browser's build unrolls no loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells<const PAGES: usize = 1>([[u64; WORDS_A_PAGE]; PAGES]);

impl<const PAGES: usize> Cells<PAGES> {
    pub const NONE: Self = Cells([[0; _]; _]);

    /// The set of one cell, or of none if no board has that cell.
    #[inline(always)]
    pub fn only(cell: Cell) -> Self {
        let (row, columns) = (usize::from(cell.row), 1_u16.checked_shl(cell.col.into()).unwrap_or(0));
        Cells::from_words(|word| if word == row / ROWS_A_WORD { u64::from(columns) << start_of(row) } else { 0 })
    }

    /// The set whose rows, from the top, have these columns by turns.
    #[inline(always)]
    pub(super) fn striped(first: u16, second: u16) -> Self {
        let pair = u64::from(first) | u64::from(second) << ROW_BITS;
        Cells([[pair | pair << (2 * ROW_BITS); _]; _])
    }

    /// The cells that are in the first `count` rows.
    #[inline(always)]
    pub(super) fn above(self, count: u8) -> Self {
        Cells::from_words(|word| {
            let rows = usize::from(count).saturating_sub(word * ROWS_A_WORD);
            self.word(word) & !u64::MAX.unbounded_shl(rows as u32 * ROW_BITS)
        })
    }

    /// The page that starts at a row, with its rows counted from there.
    #[inline]
    pub(super) fn page_from(&self, row: u8) -> Cells {
        let (first, start) = (usize::from(row) / ROWS_A_WORD, start_of(row.into()));
        Cells::from_words(|word| {
            self.word(first + word) >> start | self.word(first + word + 1).unbounded_shl(u64::BITS - start)
        })
    }

    /// The columns in one row, as bits. A row past the end is empty.
    #[inline(always)]
    pub fn row(&self, row: usize) -> u16 {
        (self.word(row / ROWS_A_WORD) >> start_of(row)) as u16
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.row(cell.row.into()).unbounded_shr(cell.col.into()) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.fold_pages(0, |any, _, [a, b, c, d]| any | a | b | c | d) == 0
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.fold_pages(0, |sum, _, [a, b, c, d]| {
            sum + a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
        })
    }

    /// The number of rows from the top down to the lowest cell.
    #[inline(always)]
    pub fn height(&self) -> u8 {
        self.fold_pages(0, |height, first, page| {
            let (words_above, lowest) = match page {
                [0, 0, 0, 0] => return height,
                [lowest, 0, 0, 0] => (0, lowest),
                [_, lowest, 0, 0] => (1, lowest),
                [_, _, lowest, 0] => (2, lowest),
                [_, _, _, lowest] => (3, lowest),
            };
            ((first + words_above + 1) * ROWS_A_WORD) as u8 - (lowest.leading_zeros() / ROW_BITS) as u8
        })
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(&self) -> Option<Cell> {
        let word = self.0.as_flattened().iter().position(|&word| word != 0)?;
        let bit = word as u32 * u64::BITS + self.word(word).trailing_zeros();
        Some(Cell::new((bit % ROW_BITS) as u8, (bit / ROW_BITS) as u8))
    }

    /// Every cell, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.first().inspect(|&cell| self = self - Cells::only(cell)))
    }

    /// The same cells, a row lower.
    #[inline(always)]
    pub(super) fn lowered(self) -> Self {
        Cells::from_words(|word| {
            self.word(word) << ROW_BITS | self.word(word.wrapping_sub(1)) >> (u64::BITS - ROW_BITS)
        })
    }

    /// The same cells, a row higher.
    #[inline(always)]
    pub(super) fn raised(self) -> Self {
        Cells::from_words(|word| {
            self.word(word) >> ROW_BITS | self.word(word.wrapping_add(1)) << (u64::BITS - ROW_BITS)
        })
    }

    /// The same cells, a column to the left.
    #[inline(always)]
    pub(super) fn leftward(self) -> Self {
        self.combine(Cells([[LEFT_COLUMN; _]; _]), |word, edge| (word & !edge) >> 1)
    }

    /// The same cells, a column to the right.
    #[inline(always)]
    pub(super) fn rightward(self) -> Self {
        self.combine(Cells([[LEFT_COLUMN; _]; _]), |word, edge| (word << 1) & !edge)
    }

    /// A word past either end is empty.
    #[inline(always)]
    fn word(&self, word: usize) -> u64 {
        if word < PAGES * WORDS_A_PAGE { self.0[word / WORDS_A_PAGE][word % WORDS_A_PAGE] } else { 0 }
    }

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        Cells::from_pages(|page| {
            let first = page * WORDS_A_PAGE;
            [word(first), word(first + 1), word(first + 2), word(first + 3)]
        })
    }

    #[inline(always)]
    fn combine(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Cells::from_pages(|page| {
            let ([a, b, c, d], [e, f, g, h]) = (self.0[page], other.0[page]);
            [join(a, e), join(b, f), join(c, g), join(d, h)]
        })
    }

    #[inline(always)]
    fn from_pages(page: impl Fn(usize) -> [u64; WORDS_A_PAGE]) -> Self {
        if PAGES == 1 { Cells([page(0); PAGES]) } else { Cells(std::array::from_fn(page)) }
    }

    /// Each page comes with the number of its first word.
    #[inline(always)]
    fn fold_pages<T>(&self, start: T, step: impl Fn(T, usize, [u64; WORDS_A_PAGE]) -> T) -> T {
        if PAGES == 1 {
            return step(start, 0, self.0[0]);
        }
        (0..PAGES).fold(start, |so_far, page| step(so_far, page * WORDS_A_PAGE, self.0[page]))
    }
}

/// Where a row's bits start in its word.
#[inline(always)]
fn start_of(row: usize) -> u32 {
    (row % ROWS_A_WORD) as u32 * ROW_BITS
}

impl<const PAGES: usize> Default for Cells<PAGES> {
    fn default() -> Self {
        Cells::NONE
    }
}

impl<const PAGES: usize> BitOr for Cells<PAGES> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine | theirs)
    }
}

impl<const PAGES: usize> BitAnd for Cells<PAGES> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine & theirs)
    }
}

impl<const PAGES: usize> Sub for Cells<PAGES> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine & !theirs)
    }
}

impl<const PAGES: usize> FromIterator<Cell> for Cells<PAGES> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Cells::NONE, |set, cell| set | Cells::only(cell))
    }
}
