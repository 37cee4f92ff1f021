//! The three pieces in hand, and whether they can all be placed.

use arrayvec::ArrayVec;

use super::line_counts::LineCounts;
use super::{Cells, Occupancy, Placement, Pose, Slot};

/// Placements, in the order that they are made.
pub type Plan = ArrayVec<Placement, 3>;

/// The piece in each slot, until it is placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand([Option<Pose>; 3]);

impl From<[Pose; 3]> for Hand {
    fn from(poses: [Pose; 3]) -> Hand {
        Hand(poses.map(Some))
    }
}

impl Hand {
    #[inline]
    pub fn get(self, slot: Slot) -> Option<Pose> {
        self.0[slot.index()]
    }

    pub fn slots(self) -> [Option<Pose>; 3] {
        self.0
    }

    /// The pieces that are left, with their slots.
    #[inline]
    pub fn pieces(self) -> impl Iterator<Item = (Slot, Pose)> + Clone {
        Slot::ALL.into_iter().filter_map(move |slot| Some((slot, self.get(slot)?)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Hand::default()
    }

    #[inline]
    pub fn without(mut self, slot: Slot) -> Hand {
        self.0[slot.index()] = None;
        self
    }

    /// Every placement that can be made now, by slot and then in reading order, with the cells that it covers.
    #[inline]
    pub fn placements(self, taken: Cells) -> impl Iterator<Item = (Placement, Cells)> {
        self.pieces().flat_map(move |(slot, pose)| {
            pose.spots(taken).iter().map(move |corner| (Placement { slot, corner }, pose.at(corner)))
        })
    }

    /// Whether no piece that is left fits anywhere.
    #[inline]
    pub fn is_stuck(self, taken: Cells) -> bool {
        self.pieces().all(|(_, pose)| pose.spots(taken).is_empty())
    }

    /// A way to place every piece that is left, clears in between included. `None` proves that there is none.
    pub fn fitting(self, board: Occupancy) -> Option<Plan> {
        let mut plan = self.fitting_backwards(board, None)?;
        plan.reverse();
        Some(plan)
    }

    /// Two placements in a row that clear nothing give one board in either order, so only the order with rising
    /// slots is tried. `quiet` is the slot of the last placement, if it cleared nothing.
    fn fitting_backwards(self, board: Occupancy, quiet: Option<Slot>) -> Option<Plan> {
        if self.is_empty() {
            return Some(Plan::new());
        }
        let fits = self.0.map(|pose| pose.map_or(Cells::NONE, |pose| pose.spots(board.taken)));
        let fitting = fits.iter().filter(|spots| !spots.is_empty()).count();
        for slot in Slot::ALL {
            let (rest, mut spots) = (self.without(slot), fits[slot.index()]);
            let Some(pose) = self.get(slot).filter(|_| !spots.is_empty()) else { continue };
            // Only a clear can make room for pieces that have none.
            if Some(slot) < quiet || fitting == 1 && !rest.is_empty() {
                spots = spots & LineCounts::of(board.taken).clearing(pose);
            }
            for corner in spots.iter() {
                let (after, lines) = board.after_placing(pose.at(corner));
                if let Some(mut plan) = rest.fitting_backwards(after, lines.is_empty().then_some(slot)) {
                    plan.push(Placement { slot, corner });
                    return Some(plan);
                }
            }
        }
        None
    }
}
