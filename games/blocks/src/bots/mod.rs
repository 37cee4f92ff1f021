//! Bots for Blocks.

mod aim;
mod beam;
mod casual;
mod expert;
mod features;
mod network;
mod reasons;
mod review;
mod risk;
mod shortfall;
mod weights;

use crate::rules::{Blocks, Mode, Move};
use tilefair_core::Chance;

use tilefair_bots::Strategy;

pub(crate) use self::shortfall::Shortfall;

pub struct BlocksBots;

impl Strategy for BlocksBots {
    type Game = Blocks;
    type Memory = expert::Intention;

    fn casual(game: &Blocks, dice: &mut Chance) -> Option<Move> {
        casual::choose(game, dice).map(Move::Place)
    }

    fn expert(game: &Blocks, intention: &mut expert::Intention, dice: &mut Chance) -> Option<Move> {
        intention.next(game, dice).map(Move::Place)
    }

    fn has_goal(game: &Blocks) -> bool {
        game.mode() == Mode::Puzzle
    }
}
