//! Bots for Bubbles.

use tilefair_core::{Chance, Game};
use tilefair_games::bubbles::{Bubbles, Mode, Move};

use crate::Strategy;

impl Strategy for Bubbles {
    type Memory = ();

    fn casual(&self, dice: &mut Chance) -> Option<Move> {
        let angles = self.max_angle().sweep().filter(|_| !self.status().has_ended());
        angles.max_by_key(|&angle| self.preview(angle).points() + dice.below(40)).map(Move::Shoot)
    }

    fn expert(&self, (): &mut (), dice: &mut Chance) -> Option<Move> {
        self.casual(dice)
    }

    fn has_goal(&self) -> bool {
        self.mode() == Mode::Puzzle
    }

    fn is_free(choice: Move) -> bool {
        choice == Move::Swap
    }
}
