//! Where the obstacles that stay in their cells are. Loose ones are pieces, and move with the others.

use std::ops::Range;

use tilefair_core::Cell;

use crate::cells::Cells;
use crate::obstacles::{Obstacle, obstacles_where};

/// The bits of a fixed obstacle's count of hits.
const COUNT_BITS: usize = 3;
const _: () = assert!(obstacles_where!(|spec| spec.most_hits() >> COUNT_BITS != 0).is_empty());

/// Where each obstacle's sets begin, and then where the last one's end.
const STARTS: [usize; Obstacle::ALL.len() + 1] = {
    let (mut starts, mut next) = ([0; Obstacle::ALL.len() + 1], 0);
    while next < Obstacle::ALL.len() {
        let spec = Obstacle::ALL[next].spec();
        starts[next + 1] =
            starts[next] + if spec.is_floor() { spec.most_hits() } else { spec.is_fixed() as u8 } as usize;
        next += 1;
    }
    starts
};

/// A cell has one fixed obstacle at most, so they all share one count. That keeps a board cheap to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layers {
    /// The cells of each obstacle. A floor then has those with at least two layers, and so on.
    sets: [Cells; STARTS[Obstacle::ALL.len()]],
    /// The hits that each fixed obstacle has left, in binary, the lowest bit first.
    count: [Cells; COUNT_BITS],
    /// The cells of every fixed obstacle, which settling asks for too often to work out each time.
    fixed: Cells,
}

#[inline(always)]
const fn range(obstacle: Obstacle) -> Range<usize> {
    STARTS[obstacle as usize]..STARTS[obstacle as usize + 1]
}

impl Layers {
    #[inline(always)]
    pub fn cells_of(&self, obstacle: Obstacle) -> Cells {
        self.sets[STARTS[obstacle as usize]]
    }

    #[inline]
    pub fn fixed(&self) -> Cells {
        self.fixed
    }

    /// The layers of an obstacle on these cells, added up.
    #[inline]
    pub fn sum(&self, obstacle: Obstacle, among: Cells) -> u32 {
        let (spec, cells) = (obstacle.spec(), self.cells_of(obstacle) & among);
        if cells.is_empty() {
            0
        } else if spec.is_floor() || spec.most_hits() == 1 {
            self.sets[range(obstacle)].iter().map(|&set| (set & cells).len()).sum()
        } else {
            let bits = self.count.iter().take(spec.most_hits().ilog2() as usize + 1);
            bits.zip(0..).map(|(&bit, place)| (bit & cells).len() << place).sum()
        }
    }

    #[inline]
    pub fn add(&mut self, obstacle: Obstacle, cell: Cell, layers: u8) {
        for set in self.sets[range(obstacle)].iter_mut().take(layers.into()) {
            *set |= Cells::of(cell);
        }
        if obstacle.spec().is_fixed() {
            self.fixed |= Cells::of(cell);
            for (place, bit) in self.count.iter_mut().enumerate() {
                bit.set(Cells::of(cell), layers >> place & 1 == 1);
            }
        }
    }

    /// Moves a fixed obstacle to a cell that has none.
    #[inline(always)]
    pub fn relocate(&mut self, obstacle: Obstacle, from: Cell, to: Cell) {
        let [low, middle, high] = &mut self.count;
        Cells::exchange([low, middle, high, &mut self.sets[STARTS[obstacle as usize]], &mut self.fixed], from, to);
    }

    /// Takes one layer of the fixed obstacle that each of these cells has.
    #[inline(always)]
    pub fn peel_fixed(&mut self, cells: Cells) {
        let mut borrowed = cells;
        for bit in &mut self.count {
            (*bit, borrowed) = (*bit ^ borrowed, borrowed - *bit);
        }
        let left = self.count.iter().fold(Cells::NONE, |left, &bit| left | bit);
        if left != self.fixed {
            self.fixed = left;
            for &obstacle in obstacles_where!(|spec| spec.is_fixed()) {
                self.sets[STARTS[obstacle as usize]] = self.cells_of(obstacle) & left;
            }
        }
    }

    /// Takes one layer of the floor under each of these cells.
    #[inline(always)]
    pub fn peel_floor(&mut self, cells: Cells) {
        for &obstacle in obstacles_where!(|spec| spec.is_floor()) {
            let mut deeper = Cells::NONE;
            for set in self.sets[range(obstacle)].iter_mut().rev() {
                (*set, deeper) = ((*set - cells) | (deeper & cells), *set);
            }
        }
    }
}
