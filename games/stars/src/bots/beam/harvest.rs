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

pub fn children<C>(harvests: &[Harvest<C>]) -> impl Iterator<Item = &(usize, Candidate)> {
    harvests.iter().flat_map(|harvest| &harvest.children)
}

impl<C: Cells> Harvest<C> {
    pub fn new() -> Harvest<C> {
        Harvest { parents: Vec::new(), children: Vec::new(), best: None, nodes: 0 }
    }

    /// Keeps its memory.
    pub fn clear(&mut self) {
        self.parents.clear();
        self.children.clear();
        (self.best, self.nodes) = (None, 0);
    }

    /// All the positions are built first, so that the waits for their parents' boards overlap.
    #[inline(always)]
    pub fn reap(&mut self, beam: &Beam<'_, C>, steps: &[Step], layer: u16, first_place: u32) {
        for &step in steps {
            self.parents.push(beam.history.position_after(step, beam.puzzle));
        }
        for index in 0..steps.len() {
            let parent = self.parents[index];
            self.expand(beam, &parent, layer, first_place + index as u32);
        }
    }

    #[inline(always)]
    pub fn expand(&mut self, beam: &Beam<'_, C>, parent: &Position<C>, layer: u16, place: u32) {
        let Beam { puzzle, outlook, floors, .. } = beam;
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
            if floors[progress].is_none_or(|floor| value > floor) {
                let key = board.fingerprint().wrapping_add(puzzle.tempo(&tally).into());
                self.children.push((progress, Candidate { key, value, step, niches: outlook.niches(&board, &links) }));
            }
        }
    }
}
