//! Fuses: blocks that must be cleared within a count of placements.

use std::ops::RangeInclusive;

use tilefair_core::{Fault, Keys};

const NAMES: [&str; 4] = ["1", "2", "3", "4"];
/// A fuse's count is this many times its digit, unless the level says otherwise.
const DEFAULT_STEP: u8 = 6;

/// One of the four kinds of fuse, which a level writes as a digit. All fuses of a kind share one count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fuse(u8);

impl Fuse {
    pub const ALL: [Fuse; 4] = [Fuse(0), Fuse(1), Fuse(2), Fuse(3)];
    /// Two figures fit on a block.
    pub const COUNTS: RangeInclusive<u8> = 1..=99;

    pub const fn letter(self) -> char {
        (b'1' + self.0) as char
    }

    pub const fn default_count(self) -> u8 {
        DEFAULT_STEP * (self.0 + 1)
    }

    /// Its place in [`Fuse::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The placements left to each kind of fuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FuseCounts([u8; Fuse::ALL.len()]);

impl FuseCounts {
    pub(super) const DEFAULT: FuseCounts =
        FuseCounts([DEFAULT_STEP, 2 * DEFAULT_STEP, 3 * DEFAULT_STEP, 4 * DEFAULT_STEP]);

    pub(super) fn get(self, fuse: Fuse) -> u8 {
        self.0[fuse.index()]
    }

    pub(super) fn after_a_placement(self) -> FuseCounts {
        FuseCounts(self.0.map(|count| count.saturating_sub(1)))
    }

    /// The count of a kind that is not on the board is checked and then dropped, so that it is no part of the hash.
    pub(super) fn read(table: &Keys, is_on_board: impl Fn(Fuse) -> bool) -> Result<FuseCounts, Fault> {
        table.refuse_unknown(&NAMES)?;
        let mut counts = FuseCounts::DEFAULT;
        for (fuse, name) in Fuse::ALL.into_iter().zip(NAMES) {
            let Some(item) = table.get(name) else { continue };
            let count = item.number(&format!("fuses.{name}"), Fuse::COUNTS)?;
            if is_on_board(fuse) {
                counts.0[fuse.index()] = count;
            }
        }
        Ok(counts)
    }

    pub(super) fn write(self) -> Keys {
        let mut table = Keys::new();
        for (fuse, name) in Fuse::ALL.into_iter().zip(NAMES) {
            table.put_some(name, Some(self.get(fuse)).filter(|&count| count != fuse.default_count()));
        }
        table
    }
}
