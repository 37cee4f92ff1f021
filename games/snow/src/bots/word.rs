//! The machine words that hold a set of cells.
//!
//! With nothing in its way, a lantern never needs the outer ring, so the inner area is enough: at most 8 by 8, one
//! `u64`. The way round a boulder or a cabin may lie through the ring, and then the whole board takes a `u128`.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub trait Word:
    Copy
    + Default
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    /// The bits of one row.
    const SIDE: u8;
    /// The rows and columns at the board's edge that it leaves out.
    const MARGIN: u8;
    const FIRST_COLUMN: Self;

    /// An array with an entry for each bit.
    type PerCell<T: Copy>: Copy + AsRef<[T]> + AsMut<[T]>;
    /// An array with an entry for each binary digit of a price, which must hold the longest walk and a sign.
    type PerDigit<T: Copy + Default>: Copy + Default + AsRef<[T]> + AsMut<[T]>;

    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T>;
    fn count(self) -> u32;
    fn first_bit(self) -> Self;
    fn first_index(self) -> usize;
}

macro_rules! word {
    ($word:ty, side: $side:literal, margin: $margin:literal, price_digits: $digits:literal) => {
        impl Word for $word {
            const ZERO: $word = 0;
            const ONE: $word = 1;
            const SIDE: u8 = $side;
            const MARGIN: u8 = $margin;
            const FIRST_COLUMN: $word = {
                let (mut column, mut bit) = (0, 0);
                while bit < <$word>::BITS {
                    (column, bit) = (column | 1 << bit, bit + $side);
                }
                column
            };

            type PerCell<T: Copy> = [T; <$word>::BITS as usize];
            type PerDigit<T: Copy + Default> = [T; $digits];

            #[inline(always)]
            fn per_cell<T: Copy>(value: T) -> Self::PerCell<T> {
                [value; <$word>::BITS as usize]
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first_bit(self) -> $word {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn first_index(self) -> usize {
                (self.trailing_zeros() % <$word>::BITS) as usize
            }
        }
    };
}

word!(u64, side: 8, margin: 1, price_digits: 6);
word!(u128, side: 10, margin: 0, price_digits: 8);
