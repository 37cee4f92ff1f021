//! What the expert makes of fireflies: the work is to dig each one out, not to clear the board.

use crate::rules::{Board, Bubble, COLOURS, Cells};
use tilefair_core::Cell;

/// In 256ths of a shot: to free a firefly that is in the open, and more for each layer of groups in front of it.
const IN_THE_OPEN: i32 = 200;
const EACH_LAYER: i32 = 150;
/// More where its bubble has no neighbour of its colour, and where it is caged.
const ALONE: i32 = 170;
const CAGED: i32 = 300;
const DEEPEST_LAYER: i32 = 6;

/// The shots that the fireflies still need, found by peeling off every exposed group, layer after layer.
pub fn work(board: &Board) -> i32 {
    let (layout, fireflies) = (board.layout(), board.fireflies());
    let colours = COLOURS.map(|colour| board.holding(Bubble::Coloured(colour)));
    let paired = colours.iter().fold(Cells::NONE, |paired, &cells| paired | (cells & layout.touching(cells)));
    let count = |cells: Cells| (cells & fireflies).count() as i32;
    let mut work = IN_THE_OPEN * count(fireflies) + ALONE * count(fireflies - paired) + CAGED * count(board.cages());
    let (mut left, height) = (board.occupied(), board.occupied().height());
    for _ in 0..DEEPEST_LAYER {
        let open = layout.joined(Cells::only(Cell::new(0, height)), layout.rows(height + 1) - left);
        let exposed = layout.around(open) & left;
        let peeled = colours.iter().fold(Cells::NONE, |peeled, &cells| peeled | layout.joined(exposed, cells));
        let blasted = layout.around(exposed & board.holding(Bubble::Bomb));
        left = layout.joined(layout.top_row(), left - peeled - blasted);
        if count(left) == 0 {
            break;
        }
        work += EACH_LAYER * count(left);
    }
    work
}
