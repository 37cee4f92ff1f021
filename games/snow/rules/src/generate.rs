//! Makes a level backwards: first a solved board, then a scramble.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use tilefair_core::{Cell, Chance, Size};

use super::scramble::scramble;
use super::{Board, Cells, Mode, Tile};

const HEAVIEST_WEIGHT: u32 = 9;

/// A board, and the number of swaps that scrambled it: `par`, or as many as its size allows.
pub(super) fn board(size: Size, mode: Mode, par: u32, chance: &mut Chance) -> (Board, u32) {
    let ends = opposite_corners(size, chance);
    scramble(solved_board(size, ends, chance), ends, mode, par, chance)
}

fn opposite_corners(size: Size, chance: &mut Chance) -> [Cell; 2] {
    let (left, right) = (1, size.width - 2);
    let (top, bottom) = if chance.below(2) == 0 { (left, right) } else { (right, left) };
    [Cell::new(top, 1), Cell::new(bottom, size.height - 2)]
}

fn solved_board(size: Size, [start, end]: [Cell; 2], chance: &mut Chance) -> Board {
    let mut weights = vec![0; size.area()];
    for cell in Cells::inner(size).iter() {
        weights[size.index(cell)] = 1 + chance.below(HEAVIEST_WEIGHT);
    }
    let trail = cheapest_path(size, &weights, start, end);
    let mut scenery = || Tile::SCENERY[chance.below(Tile::SCENERY.len() as u32) as usize];
    Board::new(size, size.cells().map(|cell| (cell, if trail.contains(cell) { Tile::Lantern } else { scenery() })))
}

/// Dijkstra's search over the inner cells. No two entries of the queue are equal, so ties fall the same way everywhere.
fn cheapest_path(size: Size, weights: &[u32], start: Cell, end: Cell) -> Cells {
    let mut unreached = Cells::inner(size).without(start);
    let mut queue = BinaryHeap::from([Reverse((0, start, Cells::only(start)))]);
    while let Some(Reverse((cost, cell, path))) = queue.pop() {
        if cell == end {
            return path;
        }
        // Weights are on cells, so the first way into a cell is its cheapest.
        for next in (Cells::only(cell).grown() & unreached).iter() {
            unreached = unreached.without(next);
            queue.push(Reverse((cost + weights[size.index(next)], next, path.with(next))));
        }
    }
    unreachable!("the inner area is a rectangle, so its corners are joined")
}
