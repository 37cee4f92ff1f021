//! What stands between a position and a `clear` goal, more finely than its counter shows.

use crate::rules::{Cells, Fruit, Obstacle, Wear};

/// The hits that an obstacle still needs. One that must be brought down counts once, wherever it is.
#[inline]
pub(super) fn hits_needed(game: &Fruit, obstacle: Obstacle) -> i64 {
    (game.board().layers(obstacle) + game.waiting(obstacle)).into()
}

/// The cells that must be cleared beneath those that are to be brought down. Empty cells do not count, so a glimpse
/// shows the gain before anything has fallen. One that has yet to enter has the whole way to go.
#[inline]
pub(super) fn in_the_way(game: &Fruit, obstacle: Obstacle) -> i64 {
    if obstacle.spec().wear != Wear::LeavesAtBottom {
        return 0;
    }
    let (board, cargo) = (game.board(), game.board().holding(obstacle));
    let (whole, solid) = (board.cells() | board.missing(), board.cells() - board.empty() - cargo);
    let beneath = |cell| {
        let column = Cells::of(cell).poured(1, whole);
        // A fixed obstacle takes longer than a fruit, and what can never go must be stepped round.
        (column & solid).len() + (column & board.fixed()).len() + 3 * (column & board.permanent()).len()
    };
    let waiting = game.waiting(obstacle) * u32::from(board.size().height - 1);
    (cargo.iter().map(beneath).sum::<u32>() + waiting).into()
}
