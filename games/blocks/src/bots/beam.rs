//! A beam search through the ways to place one hand.

use tilefair_core::Status;

use crate::rules::{Blocks, Cells, Hand, Occupancy, Placement, Plan, Points, Slot, Streak};

/// A position part of the way through a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub board: Occupancy,
    /// The fuses, and the blocks that goals want gone.
    pub targets: Cells,
    pub hand: Hand,
    pub streak: Streak,
    /// Scored since the search began.
    pub points: u32,
    /// Cleared since the search began.
    pub lines: u32,
}

impl Position {
    pub fn of(game: &Blocks) -> Position {
        let (board, targets) = (game.board().occupancy(), game.goal_blocks() | game.board().fuses());
        Position { board, targets, hand: game.hand(), streak: game.streak(), points: 0, lines: 0 }
    }

    #[inline(always)]
    pub fn after(&self, slot: Slot, piece: Cells) -> Position {
        let (board, lines) = self.board.after_placing(piece);
        let streak = self.streak.after(lines.count());
        let points = self.points + Points::earned(piece, lines.count(), streak, board.filled()).total();
        let (targets, hand) = (self.targets & board.taken, self.hand.without(slot));
        Position { board, targets, hand, streak, points, lines: self.lines + lines.count() }
    }
}

pub trait Judge {
    /// How bad a position is.
    fn cost(&self, position: &Position) -> i32;

    /// Whether the goals are met there, or a fuse has run out.
    fn status(&self, _position: &Position) -> Status {
        Status::Playing
    }

    /// Whether two positions of one cost are so alike that only the first need be kept.
    fn are_alike(&self, first: &Position, second: &Position) -> bool {
        first == second
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub cost: i32,
    pub position: Position,
    pub plan: Plan,
}

/// The best ways found to make as many placements as there are `widths`, or fewer if they win.
///
/// Each width is how many positions are kept for every set of unplaced pieces. The sets do not compete, as a board
/// always looks better with a small piece on it than with a large one.
#[inline(always)]
pub fn search(start: Position, widths: &[usize], judge: &impl Judge) -> Vec<Way> {
    let mut ways = vec![Way { cost: 0, position: start, plan: Plan::new() }];
    for (step, &width) in widths.iter().enumerate() {
        let mut kept: [Shortlist; 8] = std::array::from_fn(|_| Shortlist::new(width));
        for way in &ways {
            extend(way, step + 1 < widths.len(), judge, &mut kept);
        }
        ways = kept.into_iter().flat_map(|shortlist| shortlist.ways).collect();
        let wins = |way: &Way| judge.status(&way.position) == Status::Won;
        if ways.iter().any(wins) {
            ways.retain(wins);
            break;
        }
    }
    ways
}

#[inline(always)]
fn extend(way: &Way, must_go_on: bool, judge: &impl Judge, kept: &mut [Shortlist; 8]) {
    let from = &way.position;
    for (slot, pose) in from.hand.pieces() {
        let unplaced: usize = from.hand.without(slot).pieces().map(|(slot, _)| 1 << slot.index()).sum();
        let shortlist = &mut kept[unplaced];
        for corner in pose.spots(from.board.taken).iter() {
            let position = from.after(slot, pose.at(corner));
            let cost = judge.cost(&position);
            if cost >= shortlist.bar {
                continue;
            }
            let is_a_dead_end = || match judge.status(&position) {
                Status::Playing => position.hand.is_stuck(position.board.taken),
                status => status != Status::Won,
            };
            if !must_go_on || !is_a_dead_end() {
                let plan = way.plan.iter().copied().chain([Placement { slot, corner }]).collect();
                shortlist.admit(Way { cost, position, plan }, judge);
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

    fn admit(&mut self, way: Way, judge: &impl Judge) {
        let place = self.ways.partition_point(|kept| kept.cost <= way.cost);
        let mut ties = self.ways[..place].iter().rev().take_while(|kept| kept.cost == way.cost);
        if ties.any(|kept| judge.are_alike(&kept.position, &way.position)) {
            return;
        }
        self.ways.insert(place, way);
        self.ways.truncate(self.width);
        self.bar = self.ways.get(self.width - 1).map_or(i32::MAX, |last| last.cost);
    }
}
