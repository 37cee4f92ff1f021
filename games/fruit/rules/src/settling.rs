//! Falling, entering and sliding. It ends on any board, because every step takes a piece lower or adds one.

use tilefair_core::Cell;

use crate::board::Board;
use crate::cells::{Cells, Channels};
use crate::level_rules::Refill;
use crate::steps::Journal;

/// Brings the board to rest. New fruit are left unpainted, so that their colours can suit where they end up.
#[inline(always)]
pub(super) fn settle(board: &mut Board, refill: Refill, mut journal: Option<&mut Journal>) {
    let upwards = Channels::new(-1, (board.cells() | board.missing()) - board.fixed());
    loop {
        let before = board.loose();
        fall(board, &upwards);
        let sheltered = sheltered(board);
        let entering = if refill == Refill::Random { board.empty() - sheltered } else { Cells::NONE };
        if let Some(journal) = &mut journal {
            journal.fell(before, board.loose());
            journal.entered(entering, board.cells());
        }
        board.put_unpainted(entering);
        let Some((from, to)) = next_slide(sheltered, board.loose()) else { return };
        board.exchange(from, to);
        if let Some(journal) = &mut journal {
            journal.slid(from, to);
        }
    }
}

/// Drops every piece that has room beneath it by one cell, until none has.
#[inline(always)]
fn fall(board: &mut Board, upwards: &Channels) {
    let (missing, room, mut loose) = (board.missing(), board.cells() - board.fixed(), board.loose());
    loop {
        let falling = upwards.pour(room - loose) & loose;
        if falling.is_empty() {
            return;
        }
        let fallen = falling.shifted(0, 1);
        if (fallen & missing).any() {
            board.rearrange(|plane| (plane - falling) | past((plane & falling).shifted(0, 1), missing));
            loose = board.loose();
        } else {
            board.rearrange(|plane| (plane - falling) | (plane & falling).shifted(0, 1));
            loose = (loose - falling) | fallen;
        }
    }
}

/// Carries those of `cells` that are missing down to the next cell that is not.
fn past(mut cells: Cells, missing: Cells) -> Cells {
    let mut landed = Cells::NONE;
    while cells.any() {
        landed |= cells - missing;
        cells = (cells & missing).shifted(0, 1);
    }
    landed
}

/// The empty cells under something fixed. Once all has fallen, the others have nothing above them.
#[inline(always)]
fn sheltered(board: &Board) -> Cells {
    let (fixed, empty) = (board.fixed(), board.empty());
    let clear = empty | board.missing();
    if (fixed.shifted(0, 1) & clear).is_empty() { Cells::NONE } else { fixed.poured(1, clear) & empty }
}

/// The lowest, then leftmost, sheltered cell that can take a piece from diagonally above, and that piece.
#[inline(always)]
fn next_slide(sheltered: Cells, loose: Cells) -> Option<(Cell, Cell)> {
    if sheltered.is_empty() {
        return None;
    }
    let from_left = loose.shifted(1, 1);
    let to = (sheltered & (from_left | loose.shifted(-1, 1))).lowest()?;
    Some((Cell::new(if from_left.contains(to) { to.col - 1 } else { to.col + 1 }, to.row - 1), to))
}
