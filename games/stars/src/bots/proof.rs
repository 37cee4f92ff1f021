//! Proving that a board can no longer be emptied.

use std::collections::HashSet;

use crate::rules::Stars;
use crate::rules::board::{Cells, Task};

use super::position::{Position, Puzzle};

/// Tries every line, depth first. Whole boards are compared, so the proof does not rest on a hash.
pub struct CannotEmpty<'a> {
    pub game: &'a Stars,
    pub nodes: u64,
}

impl Task for CannotEmpty<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<C: Cells>(mut self) -> bool {
        let puzzle = Puzzle::of(self.game);
        let (mut waiting, mut seen) = (vec![Position::<C>::of(self.game)], HashSet::new());
        while let Some(position) = waiting.pop() {
            let moves_left = puzzle.moves.map(|moves| moves - u32::from(position.tally.pops));
            if is_hopeless(&position, moves_left) || !seen.insert((position.board, moves_left)) {
                continue;
            }
            for tap in position.board.links().heads().spots() {
                let next = position.after_tap(tap, &puzzle);
                if next.tally.stars == 0 || self.nodes == 0 {
                    return false;
                }
                self.nodes -= 1;
                waiting.push(next);
            }
        }
        true
    }
}

/// Every colour needs a pop of its own, and one with a single star can never have it.
fn is_hopeless<C>(position: &Position<C>, moves_left: Option<u32>) -> bool {
    let colours = position.tally.counts.iter().filter(|&&stars| stars > 0).count() as u32;
    position.tally.has_last_star() || moves_left.is_some_and(|moves| moves < colours)
}
