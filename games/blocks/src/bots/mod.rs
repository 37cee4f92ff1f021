//! Bots for Blocks.

mod aim;
mod beam;
mod casual;
mod expert;
mod features;
mod weights;

use tilefair_core::Chance;
use tilefair_games::blocks::{Blocks, Mode, Move};

use crate::Strategy;

impl Strategy for Blocks {
    type Memory = expert::Intention;

    fn casual(&self, dice: &mut Chance) -> Option<Move> {
        casual::choose(self, dice).map(Move::Place)
    }

    fn expert(&self, intention: &mut expert::Intention, dice: &mut Chance) -> Option<Move> {
        intention.next(self, dice).map(Move::Place)
    }

    fn has_goal(&self) -> bool {
        self.mode() == Mode::Puzzle
    }
}
