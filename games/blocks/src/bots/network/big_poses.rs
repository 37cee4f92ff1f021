//! The poses that end most games, and the room that they leave one another.

use super::super::features::{left, up};
use crate::rules::{Cells, Family, Lines, Pose};

pub const BIG: [Pose; 14] = {
    use Family::{Corner5, Diagonal3, Line4, Line5, Rectangle, Square2, Square3};
    let (mut big, mut count, mut index) = ([Pose::SINGLE; 14], 0, 0);
    while index < Pose::ALL.len() {
        if matches!(Pose::ALL[index].family(), Line4 | Line5 | Square2 | Square3 | Rectangle | Corner5 | Diagonal3) {
            big[count] = Pose::ALL[index];
            count += 1;
        }
        index += 1;
    }
    big
};
/// The place of the biggest square among them.
const SQUARE: usize = 5;

/// A number of spots for each big pose.
pub type SpotCounts = [u32; BIG.len()];

/// The most spots that each big pose can be left by placing `pose` at one of `corners`.
#[inline(always)]
pub fn most_left_by(pose: Pose, corners: Cells, filled: Cells) -> SpotCounts {
    let mut most = [0; BIG.len()];
    for corner in corners.iter() {
        raise(&mut most, cleared(filled | pose.at(corner)));
    }
    most
}

/// The most spots that each big pose can be left by placing the biggest square twice.
#[inline(always)]
pub fn most_left_by_two_squares(filled: Cells) -> SpotCounts {
    let (mut most, mut tried) = ([0; BIG.len()], Cells::NONE);
    for first in spots(filled)[SQUARE].iter() {
        let placed = filled | BIG[SQUARE].at(first);
        let between = cleared(placed);
        // Two squares that each clear nothing give one board in either order.
        if between == placed {
            tried = tried | Cells::only(first);
        }
        let seconds = spots(between)[SQUARE] - if between == placed { tried } else { Cells::NONE };
        for second in seconds.iter() {
            raise(&mut most, cleared(between | BIG[SQUARE].at(second)));
        }
    }
    most
}

#[inline(always)]
fn raise(most: &mut SpotCounts, filled: Cells) {
    for (most, spots) in most.iter_mut().zip(spots(filled)) {
        *most = spots.count().max(*most);
    }
}

#[inline(always)]
fn cleared(filled: Cells) -> Cells {
    filled - Lines::full(filled).cells()
}

/// [`Pose::spots`] for every big pose, found together because they share most of the work.
#[inline(always)]
pub fn spots(filled: Cells) -> [Cells; BIG.len()] {
    let empty = !filled;
    let (second, third) = (left(empty), left(left(empty)));
    let pairs = empty & second;
    let (across, down) = (pairs & third, empty & up(empty) & up(up(empty)));
    let (far_across, far_down) = (up(up(across)), left(left(down)));
    [
        across & left(across),
        down & up(down),
        across & left(left(across)),
        down & up(up(down)),
        pairs & up(pairs),
        across & up(across) & far_across,
        across & up(across),
        down & left(down),
        across & down,
        across & far_down,
        far_across & down,
        far_across & far_down,
        empty & up(second) & up(up(third)),
        third & up(second) & up(up(empty)),
    ]
}

#[cfg(test)]
mod tests {
    use tilefair_core::Chance;

    use super::*;
    use crate::rules::Occupancy;

    fn boards_left_by(pose: Pose, filled: Cells) -> impl Iterator<Item = Cells> {
        pose.spots(filled).iter().map(move |corner| Occupancy::plain(filled).after_placing(pose.at(corner)).0.taken)
    }

    fn most_spots(boards: &[Cells]) -> SpotCounts {
        BIG.map(|pose| boards.iter().map(|&board| pose.spots(board).count()).max().unwrap_or(0))
    }

    #[test]
    fn spots_and_the_room_left_agree_with_the_rules() {
        let (mut chance, mut filled) = (Chance::imagined(1), Cells::NONE);
        let square = Family::Square3.poses()[0];
        for _ in 0..300 {
            assert_eq!(spots(filled), BIG.map(|pose| pose.spots(filled)));
            let twice: Vec<_> = boards_left_by(square, filled).flat_map(|once| boards_left_by(square, once)).collect();
            assert_eq!(most_left_by_two_squares(filled), most_spots(&twice));
            let pose = chance.pick(&Pose::ALL).unwrap();
            let boards: Vec<_> = boards_left_by(pose, filled).collect();
            assert_eq!(most_left_by(pose, pose.spots(filled), filled), most_spots(&boards));
            filled = chance.pick(&boards[..boards.len().min(3)]).unwrap_or(Cells::NONE);
        }
    }
}
