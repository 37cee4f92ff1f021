//! Playing Fruit.

use tilefair_core::{Chance, Game};
use tilefair_games::fruit::{Fruit, Move};

use crate::Strategy;

impl Strategy for Fruit {
    type Memory = ();

    fn casual(&self, dice: &mut Chance) -> Option<Move> {
        greedy(self, 40, dice)
    }

    fn expert(&self, _: &mut (), dice: &mut Chance) -> Option<Move> {
        greedy(self, 1, dice)
    }

    fn has_goal(&self) -> bool {
        !self.rules().goals.is_empty()
    }

    fn shuffles(&self) -> u32 {
        Fruit::shuffles(self)
    }
}

/// The move whose first wave does most for the goals and the score, give or take `noise`.
fn greedy(game: &Fruit, noise: u32, dice: &mut Chance) -> Option<Move> {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves.into_iter().max_by_key(|&legal| {
        let after = game.glimpse(legal);
        let left: i64 = after.progress().map(|goal| goal.left).sum();
        after.score().unwrap_or(0) - 30 * left + i64::from(dice.below(noise))
    })
}
