//! How every position of a pass was reached.

use crate::rules::board::{Cells, Spot};

use crate::bots::position::{Position, Puzzle};

/// A tap on a position that the beam has kept.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub layer: u16,
    pub place: u32,
    pub tap: Spot,
}

/// Layer 0 is the start alone. Only the latest layers keep their boards; an older one is replayed when needed, which
/// happens only after a big pop.
pub struct History<C> {
    start: Position<C>,
    steps: Vec<Vec<Step>>,
    positions: Vec<Vec<Position<C>>>,
}

pub const LAYERS_WITH_BOARDS: usize = 10;

impl<C: Cells> History<C> {
    pub fn new(start: Position<C>) -> History<C> {
        History { start, steps: vec![Vec::new()], positions: vec![vec![start]] }
    }

    /// Room for the next layer's positions, taken from the layer that is now too old.
    pub fn recycle(&mut self) -> Vec<Position<C>> {
        let oldest = self.positions.len().checked_sub(LAYERS_WITH_BOARDS);
        let mut room = oldest.map_or(Vec::new(), |oldest| std::mem::take(&mut self.positions[oldest]));
        room.clear();
        room
    }

    pub fn push(&mut self, steps: Vec<Step>, positions: Vec<Position<C>>) {
        self.steps.push(steps);
        self.positions.push(positions);
    }

    /// The steps to a layer's positions, best first.
    pub fn kept(&self, layer: u16) -> &[Step] {
        &self.steps[usize::from(layer)]
    }

    /// This step and those that led to it, last first.
    pub fn back_from(&self, last: Step) -> impl Iterator<Item = Step> {
        std::iter::successors(Some(last), |step| self.kept(step.layer).get(step.place as usize).copied())
    }

    /// The taps from the start up to and including this step.
    pub fn taps(&self, last: Step) -> Vec<Spot> {
        let mut taps: Vec<Spot> = self.back_from(last).map(|step| step.tap).collect();
        taps.reverse();
        taps
    }

    #[inline(always)]
    pub fn position_after(&self, step: Step, puzzle: &Puzzle) -> Position<C> {
        if let Some(before) = self.positions[usize::from(step.layer)].get(step.place as usize) {
            return before.after_tap(step.tap, puzzle);
        }
        let mut position = self.start;
        for tap in self.taps(step) {
            position = position.after_tap(tap, puzzle);
        }
        position
    }
}
