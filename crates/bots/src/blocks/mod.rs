//! Bots for Blocks.

use tilefair_core::{Chance, Game};
use tilefair_games::blocks::{Blocks, Mode, Move};

use crate::Strategy;

impl Strategy for Blocks {
    type Memory = ();

    fn casual(&self, dice: &mut Chance) -> Option<Move> {
        let placements = self.hand().placements(self.board().filled()).filter(|_| !self.status().has_ended());
        let points = |placement| self.preview(placement).map_or(0, |preview| preview.points.total());
        placements.map(|(placement, _)| placement).max_by_key(|&at| points(at) + dice.below(4)).map(Move::Place)
    }

    fn expert(&self, (): &mut (), dice: &mut Chance) -> Option<Move> {
        self.casual(dice)
    }

    fn has_goal(&self) -> bool {
        self.mode() == Mode::Puzzle
    }
}
