//! What the network is told about a board. Every turn and reflection of a board has the same inputs.

use super::big_poses::{self, BIG};
use super::symmetry::{LINE_KINDS, PAIR_KINDS, WINDOW_KINDS};
use crate::rules::{Cells, Family, LineCounts, Pose};

/// An input for each pattern of a line, at each of the four distances from the edge.
const LINES: usize = 0;
/// For each family: how many spots a pose has, and whether none of them clears a line, or one, or more.
const SPOTS: usize = LINES + 4 * LINE_KINDS.count;
/// For each kind of pair of big poses: the most spots that placing the first can leave the second.
const PAIRS: usize = SPOTS + Family::ALL.len() * 3 * BUCKETS;
/// For each family: the most spots that placing the biggest square twice can leave a big pose.
const TRIPLES: usize = PAIRS + PAIR_KINDS.count * BUCKETS;
/// For each pattern of three cells by three: in a corner, at an edge and inside.
const WINDOWS: usize = TRIPLES + Family::ALL.len() * BUCKETS;
pub const COUNT: usize = WINDOWS + WINDOW_KINDS.count;

const BUCKETS: usize = 10;
/// The zone of a window, by the row or the column where it starts.
const ZONES: [usize; 6] = [0, 1, 1, 1, 1, 2];

/// Reports each input that is on, as many times as it occurs.
#[inline(always)]
pub fn each(filled: Cells, mut report: impl FnMut(usize)) {
    for lines in [filled, filled.transposed()] {
        for (place, pattern) in lines.0.to_le_bytes().into_iter().enumerate() {
            report(LINES + LINE_KINDS.count * place.min(7 - place) + usize::from(LINE_KINDS.of[usize::from(pattern)]));
        }
    }
    let counts = LineCounts::of(filled);
    for pose in Pose::ALL {
        let spots = pose.spots(filled);
        let clearing = (spots & counts.clearing(pose)).count().min(2) as usize;
        report(SPOTS + (3 * pose.family() as usize + clearing) * BUCKETS + bucket(spots.count()));
    }
    for ((first, corners), kinds) in BIG.into_iter().zip(big_poses::spots(filled)).zip(&PAIR_KINDS.of) {
        for (&kind, most) in kinds.iter().zip(big_poses::most_left_by(first, corners, filled)) {
            report(PAIRS + usize::from(kind) * BUCKETS + bucket(most));
        }
    }
    for (pose, most) in BIG.into_iter().zip(big_poses::most_left_by_two_squares(filled)) {
        report(TRIPLES + pose.family() as usize * BUCKETS + bucket(most));
    }
    for (row, band) in ZONES.into_iter().enumerate() {
        for (col, side) in ZONES.into_iter().enumerate() {
            let cells = filled.0 >> (8 * row + col);
            let pattern = cells & 0o7 | cells >> 5 & 0o70 | cells >> 10 & 0o700;
            report(WINDOWS + usize::from(WINDOW_KINDS.of[3 * band + side][pattern as usize]));
        }
    }
}

/// The fewer spots there are, the more each one matters.
#[inline(always)]
fn bucket(spots: u32) -> usize {
    const BUCKET: [u8; 21] = [0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8, 9];
    usize::from(BUCKET[(spots as usize).min(BUCKET.len() - 1)])
}

#[cfg(test)]
mod tests {
    use tilefair_core::Chance;

    use super::*;

    fn sorted(filled: Cells) -> Vec<usize> {
        let mut inputs = Vec::new();
        each(filled, |input| inputs.push(input));
        inputs.sort_unstable();
        inputs
    }

    #[test]
    fn turning_or_reflecting_a_board_keeps_its_inputs() {
        let mut chance = Chance::imagined(1);
        let mut half = || Cells(u64::from(chance.bits()) << 32 | u64::from(chance.bits()));
        for _ in 0..200 {
            let filled = half() & half();
            let inputs = sorted(filled);
            assert!(inputs.iter().all(|&input| input < COUNT));
            for turned in [filled.mirrored(), filled.flipped(), filled.transposed()] {
                assert_eq!(sorted(turned), inputs, "{filled:?}");
            }
        }
    }
}
