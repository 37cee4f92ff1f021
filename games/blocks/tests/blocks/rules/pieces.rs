use std::collections::BTreeSet;

use tilefair_blocks::rules::{Cells, Family, Pose};

fn moved_to_corner(cells: Cells) -> Cells {
    let (top, left) = (cells.iter().map(|cell| cell.row).min(), cells.iter().map(|cell| cell.col).min());
    Cells(cells.0 >> (8 * top.unwrap() + left.unwrap()))
}

#[test]
fn a_family_is_every_turn_and_reflection_of_one_shape() {
    for family in Family::ALL {
        let first = family.poses()[0].cells();
        let images =
            [first, first.transposed()].map(|set| [set, set.mirrored(), set.flipped(), set.mirrored().flipped()]);
        let images: BTreeSet<Cells> = images.as_flattened().iter().copied().map(moved_to_corner).collect();
        assert_eq!(images, family.poses().iter().map(|pose| pose.cells()).collect(), "{family:?}");
    }
    assert_eq!(Family::ALL.map(|family| family.poses().len()), [1, 2, 2, 2, 2, 1, 1, 2, 4, 4, 8, 4, 4, 2, 2]);
}

#[test]
fn every_pose_survives_being_text() {
    assert!(Pose::ALL.iter().all(|&pose| Pose::parse(&pose.to_string()) == Some(pose)));
}
