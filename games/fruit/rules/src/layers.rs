//! Where the obstacles that stay in their cells are. Loose ones are pieces, and move with the others.

use std::ops::Range;

use tilefair_core::Cell;

use crate::cells::Cells;
use crate::obstacles::{Obstacle, obstacles_where};

/// Where each obstacle's sets begin, and then where the last one's end.
const STARTS: [usize; Obstacle::ALL.len() + 1] = {
    let (mut starts, mut next) = ([0; Obstacle::ALL.len() + 1], 0);
    while next < Obstacle::ALL.len() {
        let spec = Obstacle::ALL[next].spec();
        starts[next + 1] = starts[next] + if spec.is_loose() { 0 } else { spec.most_hits() as usize };
        next += 1;
    }
    starts
};

/// For each obstacle, the cells with at least one layer of it, then those with at least two, and so on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layers {
    sets: [Cells; STARTS[Obstacle::ALL.len()]],
    /// The cells of every fixed obstacle, which settling asks for too often to work out each time.
    fixed: Cells,
}

#[inline(always)]
const fn range(obstacle: Obstacle) -> Range<usize> {
    STARTS[obstacle as usize]..STARTS[obstacle as usize + 1]
}

impl Layers {
    #[inline(always)]
    pub fn of(&self, obstacle: Obstacle) -> &[Cells] {
        &self.sets[range(obstacle)]
    }

    #[inline]
    pub fn fixed(&self) -> Cells {
        self.fixed
    }

    #[inline]
    pub fn add(&mut self, obstacle: Obstacle, cell: Cell, layers: u8) {
        for set in self.sets[range(obstacle)].iter_mut().take(layers.into()) {
            *set |= Cells::of(cell);
        }
        if obstacle.spec().is_fixed() {
            self.fixed |= Cells::of(cell);
        }
    }

    /// Takes one layer of the fixed obstacle on each of these cells.
    #[inline(always)]
    pub fn peel_fixed(&mut self, cells: Cells) {
        self.fixed = Cells::NONE;
        for &obstacle in obstacles_where!(|spec| spec.is_fixed()) {
            self.peel(obstacle, cells);
            self.fixed |= self.of(obstacle)[0];
        }
    }

    /// Takes one layer of the floor under each of these cells.
    #[inline(always)]
    pub fn peel_floor(&mut self, cells: Cells) {
        for &obstacle in obstacles_where!(|spec| spec.is_floor()) {
            self.peel(obstacle, cells);
        }
    }

    #[inline(always)]
    fn peel(&mut self, obstacle: Obstacle, cells: Cells) {
        let mut deeper = Cells::NONE;
        for set in self.sets[range(obstacle)].iter_mut().rev() {
            (*set, deeper) = ((*set - cells) | (deeper & cells), *set);
        }
    }
}
