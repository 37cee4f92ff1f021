//! Sets of cells as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, RangeInclusive, Sub, SubAssign};

use tilefair_core::{Cell, Chance, Size};

const WORDS: usize = 3;
const ROW_BITS: usize = 16;
const ROWS_IN_WORD: usize = 4;
const WHOLE_ROW: u64 = (1 << Cells::SIDE) - 1;
const WHOLE_WORD: u64 = WHOLE_ROW * 0x0001_0001_0001_0001;

/// A set of cells on the largest board.
///
/// Each row has 16 bits, of which the last four are always clear, so a sideways shift never wraps round an edge
/// and never carries between words. Bit order is reading order.
#[derive(Clone, Copy, Default, Eq)]
pub struct Cells([u64; WORDS]);

impl Cells {
    /// The side of the largest board.
    pub const SIDE: u8 = 12;
    pub(super) const MOST: usize = Cells::SIDE as usize * Cells::SIDE as usize;
    pub const NONE: Cells = Cells([0; WORDS]);

    /// The set of one cell, or of none if it lies beyond the largest board.
    #[inline]
    pub fn of(cell: Cell) -> Cells {
        let row = usize::from(cell.row);
        let bit =
            u64::from(cell.col < Cells::SIDE) << (row % ROWS_IN_WORD * ROW_BITS + usize::from(cell.col) % ROW_BITS);
        Cells(std::array::from_fn(|word| if word == row / ROWS_IN_WORD { bit } else { 0 }))
    }

    /// Every cell of a board of this size.
    pub fn within(size: Size) -> Cells {
        Cells::rectangle(0..=i32::from(size.width) - 1, 0..=i32::from(size.height) - 1)
    }

    /// The 2 by 2 cells that have this one at their top left.
    #[inline]
    pub fn square(corner: Cell) -> Cells {
        let top = Cells::of(corner) | Cells::of(corner).shifted(1, 0);
        top | top.shifted(0, 1)
    }

    /// The cells in these columns of these rows, either of which may run off the board.
    pub(super) fn rectangle(cols: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> Cells {
        let columns = Cells::span(cols);
        Cells::by_row(|row| if rows.contains(&row) { columns } else { 0 })
    }

    /// These columns of one row, for [`Cells::by_row`].
    pub(super) fn span(cols: RangeInclusive<i32>) -> u64 {
        let before = |col: i32| (1 << col.clamp(0, Cells::SIDE.into())) - 1;
        before(cols.end() + 1) & !before(*cols.start())
    }

    /// Builds a set from each row's columns, the first column being the lowest bit.
    pub(super) fn by_row(columns: impl Fn(i32) -> u64) -> Cells {
        let lane = |row: usize| (columns(row as i32) & WHOLE_ROW) << (row % ROWS_IN_WORD * ROW_BITS);
        Cells(std::array::from_fn(|word| (0..ROWS_IN_WORD).fold(0, |bits, row| bits | lane(word * ROWS_IN_WORD + row))))
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        !self.any()
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        let row = usize::from(cell.row);
        let bit = row % ROWS_IN_WORD * ROW_BITS + usize::from(cell.col);
        cell.col < Cells::SIDE && self.0.get(row / ROWS_IN_WORD).is_some_and(|word| word >> bit & 1 == 1)
    }

    /// The first in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The leftmost cell of the lowest row that has any.
    pub(super) fn lowest(self) -> Option<Cell> {
        let word = self.0.iter().rposition(|&bits| bits != 0)?;
        let row_start = self.0[word].ilog2() & !(ROW_BITS as u32 - 1);
        Some(cell_at(word, row_start + (self.0[word] >> row_start).trailing_zeros()))
    }

    /// In reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while self.0[0] == 0 {
                if self.is_empty() {
                    return None;
                }
                (self.0, word) = ([self.0[1], self.0[2], 0], word + 1);
            }
            let bit = self.0[0].trailing_zeros();
            self.0[0] &= self.0[0] - 1;
            Some(cell_at(word, bit))
        })
    }

    /// Visits each cell in reading order. It is quicker than [`Cells::iter`], which has to find its place each time.
    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(cell_at(word, bits.trailing_zeros()));
                bits &= bits - 1;
            }
        }
    }

    /// Asks for a number for each cell in reading order, and gives the cells that got each of its three lowest bits.
    #[inline(always)]
    pub(super) fn numbered(self, mut next: impl FnMut() -> usize) -> [Cells; 3] {
        let mut planes = [Cells::NONE; 3];
        for (word, mut bits) in self.0.into_iter().enumerate() {
            let mut found = [0; 3];
            while bits != 0 {
                let (bit, number) = (bits & bits.wrapping_neg(), next() as u64);
                found = [0, 1, 2].map(|place| found[place] | (bit * (number >> place & 1)));
                bits ^= bit;
            }
            (0..3).for_each(|place| planes[place].0[word] = found[place]);
        }
        planes
    }

    /// One of the cells, each as likely as another. An empty set draws no number.
    #[inline]
    pub(super) fn pick(self, chance: &mut Chance) -> Option<Cell> {
        let counts = self.0.map(u64::count_ones);
        let mut skipped = self.any().then(|| chance.below(counts.iter().sum()))?;
        for (word, count) in counts.into_iter().enumerate() {
            if skipped < count {
                let bits = (0..skipped).fold(self.0[word], |bits, _| bits & (bits - 1));
                return Some(cell_at(word, bits.trailing_zeros()));
            }
            skipped -= count;
        }
        None
    }

    pub fn to_vec(self) -> Vec<Cell> {
        self.iter().collect()
    }

    /// Every cell moved so many columns right (at most four either way) and rows down.
    #[inline(always)]
    pub fn shifted(self, right: i32, down: i32) -> Cells {
        let [top, middle, bottom] = [self.word_from(-down), self.word_from(4 - down), self.word_from(8 - down)];
        Cells([sideways(top, right), sideways(middle, right), sideways(bottom, right)])
    }

    /// Four rows starting at any row, on or off the board.
    #[inline(always)]
    fn word_from(self, row: i32) -> u64 {
        let word = row.div_euclid(ROWS_IN_WORD as i32);
        match row.rem_euclid(ROWS_IN_WORD as i32) * ROW_BITS as i32 {
            0 => self.word(word),
            bits => self.word(word) >> bits | self.word(word + 1) << (64 - bits),
        }
    }

    #[inline(always)]
    fn word(self, index: i32) -> u64 {
        if index >= 0 && index < WORDS as i32 { self.0[index as usize] } else { 0 }
    }

    /// The cells that find one of these so many columns to their right and rows below them.
    #[inline(always)]
    pub fn seen_at(self, right: i32, down: i32) -> Cells {
        self.shifted(-right, -down)
    }

    /// The cells that share a side with one of these.
    #[inline]
    pub fn beside(self) -> Cells {
        self.shifted(1, 0) | self.shifted(-1, 0) | self.shifted(0, 1) | self.shifted(0, -1)
    }

    /// These cells, and all that they reach by going straight down (1) or up (-1) through `open` cells.
    #[inline(always)]
    pub fn poured(self, down: i32, open: Cells) -> Cells {
        Channels::new(down, open).pour(self)
    }

    /// The cell nearest to `place` in a straight line; reading order breaks ties.
    pub(super) fn nearest(self, place: Cell) -> Option<Cell> {
        self.iter().min_by_key(|cell| cell.squared_distance(place))
    }

    /// In each set, gives two cells of the board each other's membership.
    #[inline(always)]
    pub(super) fn exchange<const N: usize>(sets: [&mut Cells; N], one: Cell, other: Cell) {
        let place = |cell: Cell| {
            let row = usize::from(cell.row);
            ((row / ROWS_IN_WORD).min(WORDS - 1), (row % ROWS_IN_WORD * ROW_BITS + usize::from(cell.col)) % 64)
        };
        let ((one_word, one_bit), (other_word, other_bit)) = (place(one), place(other));
        for Cells(words) in sets {
            let differ = (words[one_word] >> one_bit ^ words[other_word] >> other_bit) & 1;
            words[one_word] ^= differ << one_bit;
            words[other_word] ^= differ << other_bit;
        }
    }

    /// Puts `cells` in the set or takes them out.
    #[inline(always)]
    pub(super) fn set(&mut self, cells: Cells, present: bool) {
        let kept = u64::from(present).wrapping_neg();
        *self = (*self - cells) | (cells & Cells([kept; WORDS]));
    }
}

/// Open cells, made ready for pouring through many times.
pub(super) struct Channels {
    down: i32,
    /// The ends of open stretches of 1, 2, 4 and 8 rows.
    ends: [Cells; 4],
}

impl Channels {
    #[inline(always)]
    pub fn new(down: i32, open: Cells) -> Channels {
        let two = open & open.shifted(0, down);
        let four = two & two.shifted(0, 2 * down);
        Channels { down, ends: [open, two, four, four & four.shifted(0, 4 * down)] }
    }

    #[inline(always)]
    pub fn pour(&self, mut cells: Cells) -> Cells {
        cells |= self.ends[0] & cells.shifted(0, self.down);
        cells |= self.ends[1] & cells.shifted(0, 2 * self.down);
        cells |= self.ends[2] & cells.shifted(0, 4 * self.down);
        cells | (self.ends[3] & cells.shifted(0, 8 * self.down))
    }
}

#[inline(always)]
fn sideways(word: u64, right: i32) -> u64 {
    match right {
        0 => word,
        1.. => word << right & WHOLE_WORD,
        _ => word >> -right & WHOLE_WORD,
    }
}

#[inline]
fn cell_at(word: usize, bit: u32) -> Cell {
    Cell::new((bit % ROW_BITS as u32) as u8, (word * ROWS_IN_WORD + bit as usize / ROW_BITS) as u8)
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident $combine:expr;)*) => {$(
        impl $operator for Cells {
            type Output = Cells;

            #[inline(always)]
            fn $method(self, other: Cells) -> Cells {
                let combine: fn(u64, u64) -> u64 = $combine;
                Cells([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1]), combine(self.0[2], other.0[2])])
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand |ours, theirs| ours & theirs;
    BitOr bitor |ours, theirs| ours | theirs;
    BitXor bitxor |ours, theirs| ours ^ theirs;
    Sub sub |ours, theirs| ours & !theirs;
}

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Cells) {
        *self = *self | other;
    }
}

impl SubAssign for Cells {
    #[inline(always)]
    fn sub_assign(&mut self, other: Cells) {
        *self = *self - other;
    }
}

impl PartialEq for Cells {
    #[inline]
    fn eq(&self, other: &Cells) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |all, cell| all | Cells::of(cell))
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LARGEST: Size = Size::new(Cells::SIDE, Cells::SIDE);

    #[test]
    fn a_shift_moves_each_cell_and_never_wraps() {
        for cell in LARGEST.cells() {
            for (right, down) in (-4..=4).flat_map(|right| (-11..=11).map(move |down| (right, down))) {
                let expected: Cells = LARGEST.step(cell, right, down).into_iter().collect();
                assert_eq!(Cells::of(cell).shifted(right.into(), down.into()), expected);
            }
        }
    }

    #[test]
    fn cells_come_in_reading_order() {
        assert_eq!(Cells::within(LARGEST).to_vec(), LARGEST.cells().collect::<Vec<_>>());
        assert_eq!(Cells::within(Size::new(5, 7)).lowest(), Some(Cell::new(0, 6)));
    }

    #[test]
    fn a_cell_beyond_the_largest_board_is_in_no_set() {
        for cell in [Cell::new(12, 0), Cell::new(16, 0), Cell::new(0, 12), Cell::new(255, 255)] {
            assert!(Cells::of(cell).is_empty() && !Cells::within(LARGEST).contains(cell));
        }
    }
}
