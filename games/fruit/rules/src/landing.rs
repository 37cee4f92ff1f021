//! Obstacles that must be brought down: where they leave the board, and where more of them enter.

use tilefair_core::{Cell, Chance};

use crate::board::Board;
use crate::cells::Cells;
use crate::obstacles::{Obstacle, Wear, obstacles_where};
use crate::tile::Piece;

/// The obstacle that leaves at the bottom, and that `more_coconuts` supplies.
pub(super) const CARGO: Obstacle = match obstacles_where!(|spec| matches!(spec.wear, Wear::LeavesAtBottom)) {
    &[only] => only,
    _ => panic!("a level has one supply, so one obstacle leaves at the bottom"),
};

/// Those that rest on the lowest cell of their column.
#[inline(always)]
pub(super) fn landed(board: &Board) -> Cells {
    board.holding(CARGO) & board.lowest()
}

/// The cells from which a loose piece might reach the lowest cell of a column, once all that can be removed has gone:
/// by falling, by sliding under another cell, or by being swapped or carried.
pub(super) fn with_way_down(board: &Board) -> Cells {
    let (open, missing) = (board.cells() - board.permanent(), board.missing());
    let roofed = board.cells().poured(1, missing).shifted(0, 1);
    let mut reached = board.lowest() & open;
    loop {
        let (falls, under_roof) = (reached.poured(-1, missing).shifted(0, -1), reached & roofed);
        let slides = under_roof.shifted(-1, -1) | under_roof.shifted(1, -1);
        let wider = (reached | reached.beside() | falls | slides | board.currents().upstream(reached)) & open;
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}

/// The highest cell of each column, if it is not also the lowest and has a way down.
pub(super) fn entrances(board: &Board) -> Cells {
    with_way_down(board) - board.lowest() - board.cells().poured(1, board.missing()).shifted(0, 1)
}

/// Puts one in the place of a random new fruit that rests on an entrance, if there is any.
#[cold]
pub(super) fn enter(board: &mut Board, chance: &mut Chance) -> Option<Cell> {
    let cell = (entrances(board) & board.unpainted()).pick(chance)?;
    board.put(cell, Piece::Obstacle(CARGO));
    Some(cell)
}
