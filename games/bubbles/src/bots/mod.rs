//! Bots for Bubbles.

mod casual;
mod expert;
mod features;
mod reasons;
mod rescue;
mod review;
mod targets;
mod weights;

use crate::rules::{Bubbles, Mode, Move};
use tilefair_core::{Chance, Game};

use tilefair_bots::Strategy;

pub struct BubblesBots;

impl Strategy for BubblesBots {
    type Game = Bubbles;
    type Memory = expert::Intention;

    fn casual(game: &Bubbles, dice: &mut Chance) -> Option<Move> {
        (!game.status().has_ended()).then(|| casual::choose(game, dice))
    }

    fn expert(game: &Bubbles, intention: &mut expert::Intention, dice: &mut Chance) -> Option<Move> {
        (!game.status().has_ended()).then(|| intention.next(game, dice))
    }

    fn hint(game: &Bubbles, _: &mut Chance) -> Option<Move> {
        (!game.status().has_ended()).then(|| expert::hint(game))
    }

    fn has_goal(game: &Bubbles) -> bool {
        game.mode() == Mode::Puzzle
    }

    fn is_free(choice: Move) -> bool {
        choice == Move::Swap
    }
}
