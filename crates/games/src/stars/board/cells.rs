//! Sets of cells, as one word of bits for each column.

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
    pub fn of(cell: Cell, size: Size) -> Option<Spot> {
        size.contains(cell).then(|| Spot { col: cell.col, level: size.height - 1 - cell.row })
    }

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

    /// Builds a set from each column's bits, of which the lowest is the bottom.
    fn from_columns(column: impl Fn(u8) -> u32) -> Self;

    fn column(&self, col: u8) -> u32;

    /// A bit for each column that has a member.
    fn used_columns(self) -> u32;

    fn count(self) -> u32;

    /// Every member moved one step.
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;

    /// In each column, all that lies under its lowest member: the whole column if it has none.
    fn underneath(self) -> Self;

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
        for col in ones(self.used_columns().into()) {
            ones(self.column(col).into()).for_each(|level| visit(Spot { col, level }));
        }
    }

    fn spots(self) -> Vec<Spot> {
        let mut spots = Vec::new();
        self.each(|spot| spots.push(spot));
        spots
    }
}

/// The places of a word's set bits, lowest first.
#[inline(always)]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as u8)?;
        word &= word - 1;
        Some(place)
    })
}

/// The widest board, rounded up to whole vectors.
const LANES: usize = 28;

/// Holds any board that a level may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Large([u32; LANES]);

impl Large {
    #[inline(always)]
    fn zip(self, other: Large, join: impl Fn(u32, u32) -> u32) -> Large {
        Large::from_columns(|col| join(self.column(col), other.column(col)))
    }
}

impl Cells for Large {
    const SIDE: u8 = LANES as u8;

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
    fn count(self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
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

set_operators!(Large, |a, b|
    and: a.zip(b, |a, b| a & b),
    or: a.zip(b, |a, b| a | b),
    xor: a.zip(b, |a, b| a ^ b),
    without: a.zip(b, |a, b| a & !b)
);
