//! Proving that a board can no longer be emptied.

use std::collections::HashSet;

use crate::rules::Stars;
use crate::rules::board::{Cells, Task};

/// Tries every line, depth first. Whole boards are compared, so the proof does not rest on a hash.
pub struct CannotEmpty<'a> {
    pub game: &'a Stars,
    pub nodes: u64,
}

impl Task for CannotEmpty<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<C: Cells>(mut self) -> bool {
        let (mut waiting, mut seen) = (vec![(self.game.sky::<C>(), self.game.moves_left())], HashSet::new());
        while let Some((sky, moves_left)) = waiting.pop() {
            // Every colour needs a pop of its own, and one with a single star can never have it.
            let (colours, has_last_star) = sky.census();
            if has_last_star || moves_left.is_some_and(|moves| moves < colours) || !seen.insert((sky, moves_left)) {
                continue;
            }
            let links = sky.links();
            let mut untried = links.grouped();
            while let Some(tap) = untried.first() {
                let (group, mut next) = (links.group_at(tap), sky);
                untried = untried - group;
                next.remove(group, true);
                if next.pieces().is_empty() || self.nodes == 0 {
                    return false;
                }
                self.nodes -= 1;
                waiting.push((next, moves_left.map(|moves| moves - 1)));
            }
        }
        true
    }
}
