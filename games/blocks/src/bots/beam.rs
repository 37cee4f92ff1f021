//! A beam search through the ways to place one hand.

use crate::rules::{Cells, Hand, Placement, Plan, Points, Slot, Streak};

/// A position part of the way through a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub filled: Cells,
    pub gems: Cells,
    pub hand: Hand,
    pub streak: Streak,
    /// Scored since the search began.
    pub points: u32,
}

impl Position {
    #[inline(always)]
    pub fn after(&self, slot: Slot, piece: Cells) -> Position {
        let (filled, lines) = self.filled.after_placing(piece);
        let streak = self.streak.after(lines.count());
        let points = self.points + Points::earned(piece, lines.count(), streak, filled).total();
        Position { filled, gems: self.gems & filled, hand: self.hand.without(slot), streak, points }
    }
}

pub trait Judge {
    /// How bad a position is.
    fn cost(&self, position: &Position) -> i32;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub cost: i32,
    pub position: Position,
    pub plan: Plan,
}

/// The best way found to make as many placements as there are `widths`, or fewer if they take the last gem.
///
/// Each width is how many positions are kept for every set of unplaced pieces. The sets do not compete, as a board
/// always looks better with a small piece on it than with a large one.
#[inline(always)]
pub fn search(start: Position, widths: &[usize], judge: &impl Judge) -> Option<Way> {
    let mut ways = vec![Way { cost: 0, position: start, plan: Plan::new() }];
    for (step, &width) in widths.iter().enumerate() {
        let mut kept: [Shortlist; 8] = std::array::from_fn(|_| Shortlist::new(width));
        for way in &ways {
            extend(way, step + 1 < widths.len(), judge, &mut kept);
        }
        ways = kept.into_iter().flat_map(|shortlist| shortlist.ways).collect();
        if !start.gems.is_empty() && ways.iter().any(|way| way.position.gems.is_empty()) {
            ways.retain(|way| way.position.gems.is_empty());
            break;
        }
    }
    ways.into_iter().min_by_key(|way| way.cost)
}

#[inline(always)]
fn extend(way: &Way, must_go_on: bool, judge: &impl Judge, kept: &mut [Shortlist; 8]) {
    let from = &way.position;
    for (slot, pose) in from.hand.pieces() {
        let unplaced: usize = from.hand.without(slot).pieces().map(|(slot, _)| 1 << slot.index()).sum();
        let shortlist = &mut kept[unplaced];
        for corner in pose.spots(from.filled).iter() {
            let position = from.after(slot, pose.at(corner));
            let cost = judge.cost(&position);
            if cost >= shortlist.bar {
                continue;
            }
            let wins = position.gems.is_empty() && !from.gems.is_empty();
            if wins || !must_go_on || !position.hand.is_stuck(position.filled) {
                let plan = way.plan.iter().copied().chain([Placement { slot, corner }]).collect();
                shortlist.admit(Way { cost, position, plan });
            }
        }
    }
}

/// The cheapest few ways, in order, with no position twice.
struct Shortlist {
    ways: Vec<Way>,
    width: usize,
    /// A way must cost less than this to get in.
    bar: i32,
}

impl Shortlist {
    fn new(width: usize) -> Shortlist {
        Shortlist { ways: Vec::new(), width, bar: i32::MAX }
    }

    fn admit(&mut self, way: Way) {
        let place = self.ways.partition_point(|kept| kept.cost <= way.cost);
        let mut ties = self.ways[..place].iter().rev().take_while(|kept| kept.cost == way.cost);
        if ties.any(|kept| kept.position == way.position) {
            return;
        }
        self.ways.insert(place, way);
        self.ways.truncate(self.width);
        self.bar = self.ways.get(self.width - 1).map_or(i32::MAX, |last| last.cost);
    }
}
