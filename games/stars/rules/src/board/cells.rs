//! Sets of cells, as bits.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use tilefair_core::{Cell, Size};

/// A place counted from the bottom left, the corner that stars settle towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub col: u8,
    pub level: u8,
}

impl Spot {
    #[inline]
    pub fn of(cell: Cell, size: Size) -> Option<Spot> {
        size.contains(cell).then(|| Spot { col: cell.col, level: size.height - 1 - cell.row })
    }

    #[inline]
    pub fn cell(self, size: Size) -> Cell {
        Cell::new(self.col, size.height - 1 - self.level)
    }
}

/// A set of spots, ordered up each column from the left. `-` is the difference of two sets.
pub trait Cells:
    Copy
    + Debug
    + Eq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
{
    /// The most columns, and the most rows, that the set can hold.
    const SIDE: u8;
    /// The bits that a column takes in [`Cells::words`].
    const COLUMN_BITS: u8;

    /// Builds a set from each column's bits, of which the lowest is the bottom.
    fn from_columns(column: impl Fn(u8) -> u32) -> Self;

    fn column(&self, col: u8) -> u32;

    /// A bit for each column that has a member.
    fn used_columns(self) -> u32;

    /// All the bits, in words.
    fn words(self) -> impl Iterator<Item = u64>;

    /// Every member moved one step.
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;

    /// The spots that share a side with a member.
    #[inline(always)]
    fn beside(self) -> Self {
        self.up() | self.down() | self.left() | self.right()
    }

    /// In each column, all that lies under its lowest member: the whole column if it has none.
    fn underneath(self) -> Self;

    /// Runs work with the instructions that this kind of set uses. Only what is inlined into it gains from them.
    #[inline(always)]
    fn accelerated<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.words().map(u64::count_ones).sum()
    }

    #[inline(always)]
    fn fingerprint(self) -> u64 {
        self.words().fold(0, mix)
    }

    /// Counts four sets at once.
    #[inline(always)]
    fn count_each([a, b, c, d]: [Self; 4]) -> [u16; 4] {
        [a.count() as u16, b.count() as u16, c.count() as u16, d.count() as u16]
    }

    /// The same spots in another kind of set, which must be able to hold them.
    #[inline(always)]
    fn convert<D: Cells>(&self) -> D {
        D::from_columns(|col| if col < Self::SIDE { self.column(col) } else { 0 })
    }

    #[inline(always)]
    fn none() -> Self {
        Self::from_columns(|_| 0)
    }

    #[inline(always)]
    fn only(spot: Spot) -> Self {
        Self::from_columns(|col| if col == spot.col { 1 << spot.level } else { 0 })
    }

    /// The whole of the columns to the left of this one.
    #[inline(always)]
    fn left_of(edge: u8) -> Self {
        Self::from_columns(|col| if col < edge { u32::MAX } else { 0 })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::none()
    }

    #[inline(always)]
    fn contains(&self, spot: Spot) -> bool {
        self.column(spot.col) >> spot.level & 1 == 1
    }

    /// The lowest member of the leftmost column.
    #[inline(always)]
    fn first(self) -> Option<Spot> {
        let used = self.used_columns();
        if used == 0 {
            return None;
        }
        let col = used.trailing_zeros() as u8;
        Some(Spot { col, level: self.column(col).trailing_zeros() as u8 })
    }

    /// Visits the members in order.
    #[inline(always)]
    fn each(self, mut visit: impl FnMut(Spot)) {
        let mut first_col = 0;
        for word in self.words() {
            for place in ones(word) {
                visit(Spot { col: first_col + place / Self::COLUMN_BITS, level: place % Self::COLUMN_BITS });
            }
            first_col += 64 / Self::COLUMN_BITS;
        }
    }

    /// Adds an item for each member, in order. Counting a word's members first saves a check of the list for each.
    #[inline(always)]
    fn append_to<T>(self, list: &mut Vec<T>, item: impl Fn(Spot) -> T) {
        let mut first_col = 0;
        for mut word in self.words() {
            list.extend((0..word.count_ones()).map(|_| {
                let place = word.trailing_zeros() as u8;
                word &= word.wrapping_sub(1);
                item(Spot { col: first_col + place / Self::COLUMN_BITS, level: place % Self::COLUMN_BITS })
            }));
            first_col += 64 / Self::COLUMN_BITS;
        }
    }

    fn spots(self) -> Vec<Spot> {
        let mut spots = Vec::with_capacity(self.count() as usize);
        self.append_to(&mut spots, |spot| spot);
        spots
    }
}

#[inline(always)]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

/// The places of a word's set bits, lowest first.
#[inline(always)]
fn ones(mut word: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as u8)?;
        word &= word - 1;
        Some(place)
    })
}

/// Gives a set its four operators.
macro_rules! set_operators {
    ($set:ty, |$a:ident, $b:ident| and: $and:expr, or: $or:expr, xor: $xor:expr, without: $without:expr) => {
        set_operators!($set, $a, $b, BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor, Sub sub $without);
    };
    ($set:ty, $a:ident, $b:ident, $($operator:ident $method:ident $body:expr),*) => {$(
        impl std::ops::$operator for $set {
            type Output = $set;

            #[inline(always)]
            fn $method(self, $b: $set) -> $set {
                let $a = self;
                $body
            }
        }
    )*};
}

pub(super) use set_operators;
