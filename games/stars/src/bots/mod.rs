//! Bots for Stars.
//!
//! On a plain board, `solver` finds a whole line with passes of the `beam`. `lookahead` is slower, but plays by the
//! whole rules: to the end among meteors, moons and frost, and a few moves into an imagined future where chance matters.

mod beam;
mod budget;
mod casual;
mod features;
mod lookahead;
mod outlook;
mod position;
mod prices;
mod proof;
mod reasons;
mod review;
mod solver;
mod tactics;
mod threads;
pub mod trial;
mod trouble;
mod weights;

use crate::rules::board::{Task, fits_small};
use crate::rules::{Mode, Move, Stars};
use tilefair_core::{Chance, Game, Quiet, Status};

use tilefair_bots::{Effort, Line, Strategy};

const EXPERT_NODES: u64 = 300_000;
const HINT_NODES: u64 = 50_000;
/// How many times as much a node costs on a board too big for the compact sets.
const LARGE_COST: u64 = 8;
/// The same for a node of `lookahead`.
const WHOLE_RULES_COST: u64 = 4;

/// What takes as long on this board as so many nodes do on a small plain one.
fn effort_for(game: &Stars, nodes: u64) -> Effort<'static> {
    let nodes = if fits_small(game.size()) { nodes } else { nodes / LARGE_COST };
    Effort::nodes(if game.is_plain() { nodes } else { nodes / WHOLE_RULES_COST })
}

/// The best line to the end of this board, unless new stars arrive before that.
fn search_board(game: &Stars, effort: &Effort<'_>) -> Option<Line<Move>> {
    if game.status().has_ended() {
        Some(Line { moves: Vec::new(), optimal: true })
    } else if matches!(game.mode(), Mode::Timed | Mode::Endless) {
        None
    } else if game.is_plain() {
        solver::Solve { game, effort }.run_fastest(game.size())
    } else {
        lookahead::search(game, effort)
    }
}

/// The rest of a line, last move first, and the position that it goes on from.
#[derive(Default)]
pub struct Plan {
    from: Option<Stars>,
    moves: Vec<Move>,
}

impl Plan {
    fn next_move(&mut self, game: &Stars, nodes: u64, dice: &mut Chance) -> Option<Move> {
        if self.from.as_ref() != Some(game) {
            self.moves = search_board(game, &effort_for(game, nodes)).map_or(Vec::new(), |line| line.moves);
            self.moves.reverse();
        }
        let choice = self.moves.pop().or_else(|| lookahead::choose(game, dice))?;
        // Only the last move of a plan can draw on chance, so the position that it leads to is known.
        self.from = (!self.moves.is_empty()).then(|| {
            let mut after = game.clone();
            after.apply(choice, dice, &mut Quiet);
            after
        });
        Some(choice)
    }
}

pub struct StarsBots;

impl Strategy for StarsBots {
    type Game = Stars;
    type Memory = Plan;

    fn casual(game: &Stars, dice: &mut Chance) -> Option<Move> {
        casual::choose(game, dice)
    }

    fn expert(game: &Stars, plan: &mut Plan, dice: &mut Chance) -> Option<Move> {
        plan.next_move(game, EXPERT_NODES, dice)
    }

    fn hint(game: &Stars, dice: &mut Chance) -> Option<Move> {
        Plan::default().next_move(game, HINT_NODES, dice)
    }

    /// A mode with power-ups has an answer here only if it is won without a Shuffle.
    fn search(game: &Stars, effort: &Effort<'_>) -> Option<Line<Move>> {
        (game.status().has_ended() || !game.mode().refills()).then(|| search_board(game, effort))?
    }

    fn proved_lost(game: &Stars, nodes: u64) -> bool {
        match game.status() {
            Status::Playing => {
                game.mode() == Mode::Clear && proof::CannotEmpty { game, nodes }.run_fastest(game.size())
            }
            status => status == Status::Lost,
        }
    }

    fn has_goal(game: &Stars) -> bool {
        !game.mode().refills()
    }

    fn is_free(choice: Move) -> bool {
        matches!(choice, Move::Bomb(_) | Move::ColourBomb(_) | Move::Shuffle)
    }
}
