//! Bots for Bubbles.

mod casual;
mod expert;
mod features;
mod targets;
mod weights;

use tilefair_core::{Chance, Game};
use tilefair_games::bubbles::{Bubbles, Mode, Move};

use crate::Strategy;

impl Strategy for Bubbles {
    type Memory = expert::Intention;

    fn casual(&self, dice: &mut Chance) -> Option<Move> {
        (!self.status().has_ended()).then(|| casual::choose(self, dice))
    }

    fn expert(&self, intention: &mut expert::Intention, dice: &mut Chance) -> Option<Move> {
        (!self.status().has_ended()).then(|| intention.next(self, dice))
    }

    fn hint(&self, _: &mut Chance) -> Option<Move> {
        (!self.status().has_ended()).then(|| expert::hint(self))
    }

    fn has_goal(&self) -> bool {
        self.mode() == Mode::Puzzle
    }

    fn is_free(choice: Move) -> bool {
        choice == Move::Swap
    }
}
