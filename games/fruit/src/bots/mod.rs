//! Playing Fruit.

mod casual;
mod effort;
mod expert;
mod outlook;
mod reasons;
mod review;

use crate::rules::{Fruit, Move};
use tilefair_core::Chance;

use tilefair_bots::{Strategy, Unwatched, Watch};

/// Positions looked at for one move.
const EXPERT_NODES: u32 = 6_000;
const HINT_NODES: u32 = 100_000;

pub struct FruitBots;

impl Strategy for FruitBots {
    type Game = Fruit;
    type Memory = ();

    fn casual(game: &Fruit, dice: &mut Chance) -> Option<Move> {
        casual::choose(game, dice)
    }

    fn expert(game: &Fruit, _: &mut (), dice: &mut Chance) -> Option<Move> {
        expert::choose(game, EXPERT_NODES, dice, &Unwatched)
    }

    fn expert_unless_stopped(game: &Fruit, _: &mut (), dice: &mut Chance, watch: &dyn Watch) -> Option<Move> {
        expert::choose(game, EXPERT_NODES, dice, watch)
    }

    fn hint(game: &Fruit, dice: &mut Chance) -> Option<Move> {
        expert::choose(game, HINT_NODES, dice, &Unwatched)
    }

    fn has_goal(game: &Fruit) -> bool {
        !game.rules().goals.is_empty()
    }

    fn shuffles(game: &Fruit) -> u32 {
        Fruit::shuffles(game)
    }
}
