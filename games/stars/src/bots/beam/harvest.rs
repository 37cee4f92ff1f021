//! The inner loop: every pop from a position, valued.

use crate::rules::board::Cells;

use super::history::Step;
use super::layer::Candidate;
use super::{Beam, keep_better};
use crate::bots::position::{LineEnd, Position};

/// What came of expanding some positions.
pub struct Harvest<C> {
    pub parents: Vec<Position<C>>,
    /// Each with the layer that it belongs in.
    pub children: Vec<(usize, Candidate)>,
    pub best: Option<(LineEnd, Step)>,
    pub nodes: u64,
}

impl<C: Cells> Harvest<C> {
    pub fn with_room(parents: usize) -> Harvest<C> {
        Harvest {
            parents: Vec::with_capacity(parents),
            children: Vec::with_capacity(8 * parents),
            best: None,
            nodes: 0,
        }
    }

    #[inline(always)]
    pub fn expand(&mut self, beam: &Beam<'_, C>, parent: &Position<C>, layer: u16, place: u32) {
        let Beam { puzzle, outlook, layers, .. } = beam;
        let links = parent.board.links();
        let mut untried = links.grouped();
        while let Some(tap) = untried.first() {
            let group = links.group_at(tap);
            untried = untried - group;
            self.nodes += 1;
            let (board, tally) = (parent.board_without(group), parent.tally_without(group, tap, puzzle));
            let (links, step) = (board.links(), Step { layer, place, tap });
            if let Some(outcome) = puzzle.outcome(&tally, links.has_group()) {
                keep_better(&mut self.best, outcome, step);
                continue;
            }
            let value = outlook.value(&board, &links, &tally);
            let progress = outlook.progress(&tally);
            if layers[progress].admits(value) {
                let key = board.fingerprint().wrapping_add(puzzle.tempo(&tally).into());
                let niche = outlook.niche(&board);
                self.children.push((progress, Candidate { key, value, step, niche, handicap: 0 }));
            }
        }
    }
}
