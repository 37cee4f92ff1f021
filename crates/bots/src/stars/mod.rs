//! Bots for Stars.

use tilefair_core::{Chance, Game, Quiet};
use tilefair_games::stars::{Move, Stars};

use crate::Strategy;

impl Strategy for Stars {
    type Memory = ();

    fn casual(&self, dice: &mut Chance) -> Option<Move> {
        let mut moves = Vec::new();
        self.legal_moves(&mut moves);
        dice.shuffle(&mut moves);
        moves.truncate(4);
        best_paid(self, moves, dice)
    }

    fn expert(&self, _: &mut (), dice: &mut Chance) -> Option<Move> {
        let mut moves = Vec::new();
        self.legal_moves(&mut moves);
        best_paid(self, moves, dice)
    }

    fn has_goal(&self) -> bool {
        !self.mode().refills()
    }

    fn is_free(choice: Move) -> bool {
        matches!(choice, Move::Bomb(_) | Move::ColourBomb(_) | Move::Shuffle)
    }
}

fn best_paid(game: &Stars, moves: Vec<Move>, dice: &mut Chance) -> Option<Move> {
    moves.into_iter().max_by_key(|&choice| {
        let mut after = game.clone();
        after.apply(choice, dice, &mut Quiet);
        after.score()
    })
}
