//! Playing Fruit.

mod casual;
mod expert;
mod outlook;

use tilefair_core::Chance;
use tilefair_games::fruit::{Fruit, Move};

use crate::Strategy;

/// Positions looked at for one move.
const EXPERT_NODES: u32 = 6_000;
const HINT_NODES: u32 = 100_000;

impl Strategy for Fruit {
    type Memory = ();

    fn casual(&self, dice: &mut Chance) -> Option<Move> {
        casual::choose(self, dice)
    }

    fn expert(&self, _: &mut (), dice: &mut Chance) -> Option<Move> {
        expert::choose(self, EXPERT_NODES, dice)
    }

    fn hint(&self, dice: &mut Chance) -> Option<Move> {
        expert::choose(self, HINT_NODES, dice)
    }

    fn has_goal(&self) -> bool {
        !self.rules().goals.is_empty()
    }

    fn shuffles(&self) -> u32 {
        Fruit::shuffles(self)
    }
}
