//! Boosters: which cells each hits. A hit is the same as a power's, and no turn passes.

use crate::board::Board;
use crate::booster::Booster;
use crate::cells::Cells;
use crate::hits;
use crate::level_rules::{Refill, Rules};
use crate::moves::Refusal;
use crate::obstacles::obstacles_where;

impl Booster {
    /// The cells that it hits itself, before any power that it sets off.
    pub fn reach(self, board: &Board) -> Cells {
        let cells = match self {
            Booster::Hammer(cell) => Cells::of(cell),
            Booster::Rake(cell) => board.cells().iter().filter(|other| other.row == cell.row).collect(),
            Booster::Shuffle => Cells::NONE,
        };
        cells - hits::immune(board)
    }

    /// One that would change nothing is refused, so that it is not wasted.
    pub(super) fn check(self, board: &Board, rules: &Rules) -> Result<(), Refusal> {
        let (Booster::Hammer(cell) | Booster::Rake(cell)) = self else {
            let can_shuffle = rules.refill == Refill::Random && board.loose_fruit().len() > 1;
            return can_shuffle.then_some(()).ok_or(Refusal::NoShuffle);
        };
        if !board.cells().contains(cell) {
            return Err(Refusal::OffBoard(cell));
        }
        let bare = board.empty() - board.holding_any(obstacles_where!(|spec| spec.is_floor()));
        (self.reach(board) - bare).any().then_some(()).ok_or(Refusal::NothingToHit(cell))
    }
}
