//! The colours of new fruit, which are drawn once the board is at rest, in reading order.

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Chance, Colour};

use crate::board::Board;
use crate::classifier::Runs;
use crate::tile::COLOURS;

const TRIES_TO_END_CASCADE: usize = 20;

#[inline]
pub(super) fn paint_at_random(board: &mut Board, colours: u8, chance: &mut Chance) {
    board.paint_all(|| chance.colour(colours));
}

/// Gives each new fruit one of the colours that put it in no run, and says whether each had such a colour.
/// One that has none takes any.
pub(super) fn paint_apart(board: &mut Board, colours: u8, chance: &mut Chance) -> bool {
    let mut apart = true;
    for cell in board.unpainted().iter() {
        let choices = COLOURS.into_iter().take(colours.into());
        let safe: ArrayVec<Colour, { COLOURS.len() }> =
            choices.filter(|&colour| paint_safely(board, cell, colour)).collect();
        apart &= !safe.is_empty();
        board.paint(
            cell,
            if safe.is_empty() { chance.colour(colours) } else { safe[chance.below(safe.len() as u32) as usize] },
        );
    }
    apart
}

/// Paints a fruit, and says whether that leaves it out of every run.
pub(super) fn paint_safely(board: &mut Board, cell: Cell, colour: Colour) -> bool {
    board.paint(cell, colour);
    !Runs::on(board).cells().contains(cell)
}

/// With three colours a fruit can be hemmed in, so painting starts afresh a few times before a match is let stand.
#[cold]
pub(super) fn paint_to_end_cascade(board: &mut Board, colours: u8, chance: &mut Chance) {
    let unpainted = *board;
    for _ in 0..TRIES_TO_END_CASCADE {
        *board = unpainted;
        if paint_apart(board, colours, chance) {
            return;
        }
    }
}
