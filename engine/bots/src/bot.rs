//! A bot playing one game.

use tilefair_core::{Chance, Named};

use crate::Strategy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Picks uniformly among the legal moves.
    Random,
    Casual,
    Expert,
}

impl Named for Skill {
    const NAMES: &[(&str, Skill)] = &[("random", Skill::Random), ("casual", Skill::Casual), ("expert", Skill::Expert)];
}

/// A player with dice of its own. The same skill and run number always make the same choices.
pub struct Bot<G: Strategy> {
    skill: Skill,
    dice: Chance,
    memory: G::Memory,
    moves: Vec<G::Move>,
}

impl<G: Strategy> Bot<G> {
    pub fn new(skill: Skill, run: u64) -> Bot<G> {
        Bot { skill, dice: Chance::imagined(run), memory: G::Memory::default(), moves: Vec::new() }
    }

    /// The bot's move, or `None` when there is no legal one.
    pub fn choose(&mut self, game: &G) -> Option<G::Move> {
        match self.skill {
            Skill::Random => {
                game.legal_moves(&mut self.moves);
                self.dice.pick(&self.moves)
            }
            Skill::Casual => game.casual(&mut self.dice),
            Skill::Expert => game.expert(&mut self.memory, &mut self.dice),
        }
    }
}
