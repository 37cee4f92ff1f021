//! How full each line is, and what a piece would do to the lines from every corner at once.

use super::{Cells, Pose};

/// The most that a nearly full line lacks.
const NEARLY: u64 = 2;
/// The lowest bit of each byte.
const ONES: u64 = Cells::LEFT_COLUMN.0;

/// How many cells each pose has in each of its rows, and in each of its columns.
static PROFILES: [LineCounts; Pose::ALL.len()] = {
    let (mut profiles, mut index) = ([LineCounts::of(Cells::NONE); Pose::ALL.len()], 0);
    while index < profiles.len() {
        profiles[index] = LineCounts::of(Pose::ALL[index].cells());
        index += 1;
    }
    profiles
};

/// A small number for each row and each column, a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineCounts {
    rows: u64,
    columns: u64,
}

impl LineCounts {
    #[inline]
    pub const fn of(cells: Cells) -> LineCounts {
        LineCounts {
            rows: u64::from_le_bytes(cells.row_counts()),
            columns: u64::from_le_bytes(cells.transposed().row_counts()),
        }
    }

    /// With a pose added, from the corner that has this place in reading order.
    #[inline]
    pub fn with(self, pose: Pose, corner: u32) -> LineCounts {
        let LineCounts { rows, columns } = PROFILES[pose.index()];
        LineCounts {
            rows: self.rows + (rows << (corner / 8 * 8)),
            columns: self.columns + (columns << (corner % 8 * 8)),
        }
    }

    #[inline]
    pub fn has_full_line(self) -> bool {
        is_full(self.rows | self.columns) != 0
    }

    /// On a board with no gap or crate: the counts once the full lines have cleared, their cells, and how many they are.
    #[inline]
    pub fn after_clearing(self) -> (LineCounts, Cells, u32) {
        let (rows, columns) = (is_full(self.rows), is_full(self.columns));
        // A full line loses all its cells, and any other one for each full line that crosses it.
        let left = |counts: u64, full: u64, crossing: u64| counts - 8 * full - u64::from(sum(crossing)) * (ONES - full);
        let counts = LineCounts { rows: left(self.rows, rows, columns), columns: left(self.columns, columns, rows) };
        (counts, Cells(along_rows(rows) | along_columns(columns)), sum(rows + columns))
    }

    /// How many lines are nearly full. A line of nothing but gaps counts too.
    #[inline]
    pub fn nearly_full(self) -> u32 {
        sum(is_nearly_full(self.rows) + is_nearly_full(self.columns))
    }

    /// How many lines are nearly full that were not before.
    #[inline]
    pub fn nearly_full_since(self, before: LineCounts) -> u32 {
        let newly = |now, then| is_nearly_full(now) & !is_nearly_full(then);
        sum(newly(self.rows, before.rows) + newly(self.columns, before.columns))
    }

    /// The corners from which the pose would fill a line, of those where it fits.
    #[inline]
    pub fn clearing(self, pose: Pose) -> Cells {
        let filled = self.under(pose, |counts, added| is_full(counts + added));
        // No pose spans more than five lines, so adding 7 reaches 8 just where it fills any.
        Cells(along_rows(is_full(filled.rows + 7 * ONES)) | along_columns(is_full(filled.columns + 7 * ONES)))
    }

    /// Those of `corners` from which the pose makes the most lines nearly full, and how many that is.
    #[inline]
    pub fn most_gaining(self, pose: Pose, mut corners: Cells) -> (Cells, u32) {
        let gains = self.under(pose, |counts, added| is_nearly_full(counts + added) & !is_nearly_full(counts));
        // A corner gains what its row and its column do. The two are added as binary digits, with a bit for each corner.
        let mut carry = 0;
        let digits = [0, 1, 2].map(|place| {
            let (row, column) = (along_rows(gains.rows >> place & ONES), along_columns(gains.columns >> place & ONES));
            let digit = row ^ column ^ carry;
            carry = row & column | carry & (row ^ column);
            Cells(digit)
        });
        let mut most = 0;
        for digit in digits.into_iter().rev() {
            let is_set = !(corners & digit).is_empty();
            (corners, most) = (if is_set { corners & digit } else { corners }, 2 * most + u32::from(is_set));
        }
        (corners, most)
    }

    /// For each line at which the pose may start, how many of the lines under it pass a test. The test is given every
    /// line's count and the cells that the pose adds to one.
    #[inline]
    fn under(self, pose: Pose, test: impl Fn(u64, u64) -> u64) -> LineCounts {
        let along = |mut counts: u64, mut profile: u64| {
            let mut passed = 0;
            while profile != 0 {
                passed += test(counts, (profile & 0xff) * ONES);
                (counts, profile) = (counts >> 8, profile >> 8);
            }
            passed
        };
        let profile = PROFILES[pose.index()];
        LineCounts { rows: along(self.rows, profile.rows), columns: along(self.columns, profile.columns) }
    }
}

/// 1 in each byte that is from 8 to 15.
#[inline]
fn is_full(counts: u64) -> u64 {
    counts >> 3 & ONES
}

#[inline]
fn is_nearly_full(counts: u64) -> u64 {
    is_full(counts + NEARLY * ONES)
}

#[inline]
fn sum(bytes: u64) -> u32 {
    (bytes.wrapping_mul(ONES) >> 56) as u32
}

/// The cells of the rows whose byte is 1.
#[inline]
fn along_rows(flags: u64) -> u64 {
    flags * Cells::TOP_ROW.0
}

/// The cells of the columns whose byte is 1. The first product gathers the flags into its last byte.
#[inline]
fn along_columns(flags: u64) -> u64 {
    (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) * ONES
}
