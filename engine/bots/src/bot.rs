//! A bot playing one game.

use tilefair_core::{Chance, Game, Named};

use crate::{MoveOf, Strategy, Unwatched, Watch};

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
pub struct Bot<S: Strategy> {
    skill: Skill,
    dice: Chance,
    memory: S::Memory,
    moves: Vec<MoveOf<S>>,
}

impl<S: Strategy> Bot<S> {
    pub fn new(skill: Skill, run: u64) -> Bot<S> {
        Bot { skill, dice: Chance::imagined(run), memory: S::Memory::default(), moves: Vec::new() }
    }

    /// The bot's move, or `None` when there is no legal one.
    pub fn choose(&mut self, game: &S::Game) -> Option<MoveOf<S>> {
        self.choose_unless_stopped(game, &Unwatched)
    }

    /// The same move, or `None` if the watch says stop before it is found.
    pub fn choose_unless_stopped(&mut self, game: &S::Game, watch: &dyn Watch) -> Option<MoveOf<S>> {
        match self.skill {
            _ if watch.must_stop() => None,
            Skill::Random => {
                game.legal_moves(&mut self.moves);
                self.dice.pick(&self.moves)
            }
            Skill::Casual => S::casual(game, &mut self.dice),
            Skill::Expert => S::expert_unless_stopped(game, &mut self.memory, &mut self.dice, watch),
        }
    }
}
