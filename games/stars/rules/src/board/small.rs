//! Sets of cells for a board of up to 16 by 16, in ordinary words.

use std::array;

use super::cells::{Cells, Spot, set_operators};

/// Four columns to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Small([u64; 4]);

const BOTTOMS: u64 = 0x0001_0001_0001_0001;
const TOPS: u64 = BOTTOMS << 15;

impl Small {
    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Small {
        self.zip(self, |word, _| change(word))
    }

    #[inline(always)]
    fn zip(self, Small(b): Small, join: impl Fn(u64, u64) -> u64) -> Small {
        let Small(a) = self;
        Small([join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])])
    }
}

/// Takes one from each of a word's columns, with no borrow between them.
#[inline(always)]
fn decrement_columns(word: u64) -> u64 {
    ((word | TOPS) - BOTTOMS) ^ (!word & TOPS)
}

/// Four bits, for those of a word's columns that are not empty.
#[inline(always)]
fn used_in(word: u64) -> u32 {
    const GATHER: u64 = 1 << 45 | 1 << 30 | 1 << 15 | 1;
    let tops = (((word | TOPS) - BOTTOMS) | word) & TOPS;
    (tops.wrapping_mul(GATHER) >> 60) as u32
}

impl Cells for Small {
    const SIDE: u8 = 16;
    const COLUMN_BITS: u8 = 16;

    #[inline(always)]
    fn from_columns(column: impl Fn(u8) -> u32) -> Small {
        let placed = |word: usize, lane: usize| u64::from(column((4 * word + lane) as u8) as u16) << (16 * lane);
        Small(array::from_fn(|word| placed(word, 0) | placed(word, 1) | placed(word, 2) | placed(word, 3)))
    }

    #[inline(always)]
    fn only(Spot { col, level }: Spot) -> Small {
        Small(array::from_fn(|word| u64::from(word == usize::from(col / 4)) << (col % 4 * 16 + level)))
    }

    #[inline(always)]
    fn column(&self, col: u8) -> u32 {
        u32::from((self.0[usize::from(col / 4)] >> (col % 4 * 16)) as u16)
    }

    #[inline(always)]
    fn used_columns(self) -> u32 {
        self.0.into_iter().rev().fold(0, |used, word| used << 4 | used_in(word))
    }

    #[inline(always)]
    fn words(self) -> impl Iterator<Item = u64> {
        self.0.into_iter()
    }

    #[inline(always)]
    fn up(self) -> Small {
        self.map(|word| word << 1 & !BOTTOMS)
    }

    #[inline(always)]
    fn down(self) -> Small {
        self.map(|word| word >> 1 & !TOPS)
    }

    #[inline(always)]
    fn left(self) -> Small {
        let [_, b, c, d] = self.0;
        self.zip(Small([b, c, d, 0]), |word, next| word >> 16 | next << 48)
    }

    #[inline(always)]
    fn right(self) -> Small {
        let [a, b, c, _] = self.0;
        self.zip(Small([0, a, b, c]), |word, previous| word << 16 | previous >> 48)
    }

    #[inline(always)]
    fn underneath(self) -> Small {
        self.map(|word| decrement_columns(word) & !word)
    }
}

set_operators!(Small, |a, b|
    and: a.zip(b, |a, b| a & b),
    or: a.zip(b, |a, b| a | b),
    xor: a.zip(b, |a, b| a ^ b),
    without: a.zip(b, |a, b| a & !b)
);
