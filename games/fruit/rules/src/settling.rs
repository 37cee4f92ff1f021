//! Falling, entering and sliding. It ends on any board, because every step takes a piece lower or adds one.

use tilefair_core::Cell;

use crate::board::Board;
use crate::cells::Cells;
use crate::level_rules::Refill;
use crate::steps::Journal;

/// Brings the board to rest. New fruit are left unpainted, so that their colours can suit where they end up.
#[inline(always)]
pub(super) fn settle(board: &mut Board, refill: Refill, mut journal: Option<&mut Journal>) {
    loop {
        let before = board.loose();
        fall(board);
        let entering = if refill == Refill::Random { open_to_the_sky(board) } else { Cells::NONE };
        if let Some(journal) = &mut journal {
            journal.fell(before, board.loose());
            journal.entered(entering, board.cells());
        }
        board.put_unpainted(entering);
        let Some((from, to)) = next_slide(board) else { return };
        board.exchange(from, to);
        if let Some(journal) = &mut journal {
            journal.slid(from, to);
        }
    }
}

/// Drops every piece that has room beneath it by one cell, until none has.
#[inline]
fn fall(board: &mut Board) {
    let missing = board.missing();
    loop {
        let loose = board.loose();
        let falling = board.empty().poured(-1, loose | missing) & loose;
        if falling.is_empty() {
            return;
        }
        if (falling.shifted(0, 1) & missing).any() {
            board.rearrange(|plane| (plane - falling) | past((plane & falling).shifted(0, 1), missing));
        } else {
            board.rearrange(|plane| (plane - falling) | (plane & falling).shifted(0, 1));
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

/// The empty cells with nothing above them.
#[inline]
fn open_to_the_sky(board: &Board) -> Cells {
    let clear = board.empty() | board.missing();
    (Cells::TOP_ROW & clear).poured(1, clear) & board.empty()
}

/// The lowest, then leftmost, sheltered cell that can take a piece from diagonally above, and that piece.
#[inline]
fn next_slide(board: &Board) -> Option<(Cell, Cell)> {
    let (empty, loose) = (board.empty(), board.loose());
    if empty.is_empty() {
        return None;
    }
    let sheltered = board.fixed().poured(1, empty | board.missing()) & empty;
    let from_left = loose.shifted(1, 1);
    let to = (sheltered & (from_left | loose.shifted(-1, 1))).lowest()?;
    Some((Cell::new(if from_left.contains(to) { to.col - 1 } else { to.col + 1 }, to.row - 1), to))
}
