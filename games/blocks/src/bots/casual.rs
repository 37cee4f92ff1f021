//! An ordinary player: one piece at a time, wherever it clears a line or looks snug.

use crate::rules::{Blocks, Cells, Placement, Slot};
use tilefair_core::{Cell, Chance, Game};

use super::features::{down, left, right, up};

const LINE: i32 = 40;
const GEM: i32 = 40;
/// For each cell put in the row or column of a gem.
const BESIDE_GEM: i32 = 4;
/// Against each side of the piece that faces an empty cell, less one for each of its cells, so that big pieces are not put off.
const BARE_SIDE: i32 = 5;
const HOLE: i32 = 12;
/// Against leaving another piece of the hand with nowhere to go.
const STRANDED_PIECE: i32 = 100;
const NOISE: u32 = 16;
/// On one turn in this many, the player forgets about the other pieces.
const FORGETS_EVERY: u32 = 5;

pub fn choose(game: &Blocks, dice: &mut Chance) -> Option<Placement> {
    if game.status().has_ended() {
        return None;
    }
    let is_careful = dice.below(FORGETS_EVERY) > 0;
    let gem_lines = lines_through(game.board().gems());
    let best = game.hand().placements(game.board().filled()).max_by_key(|&(placement, piece)| {
        let stranded = if is_careful { stranded_pieces(game, placement.slot, piece) } else { 0 };
        let beside_gems = (piece & gem_lines).count() as i32;
        appeal(game, piece) + BESIDE_GEM * beside_gems - STRANDED_PIECE * stranded + dice.below(NOISE) as i32
    });
    best.map(|(placement, _)| placement)
}

fn appeal(game: &Blocks, piece: Cells) -> i32 {
    let filled = game.board().filled();
    let (after, lines) = filled.after_placing(piece);
    let empty = !(filled | piece);
    let bare_sides: u32 =
        [left(piece), right(piece), up(piece), down(piece)].map(|side| (side & empty).count()).iter().sum();
    let gems = (game.board().gems() - after).count();
    LINE * lines.count() as i32 + GEM * gems as i32
        - BARE_SIDE * (bare_sides as i32 - piece.count() as i32)
        - HOLE * holes(after).count() as i32
}

fn stranded_pieces(game: &Blocks, slot: Slot, piece: Cells) -> i32 {
    let (after, _) = game.board().filled().after_placing(piece);
    game.hand().without(slot).pieces().filter(|(_, pose)| pose.spots(after).is_empty()).count() as i32
}

/// The empty cells with no empty neighbour.
fn holes(filled: Cells) -> Cells {
    let empty = !filled;
    empty - left(empty) - right(empty) - up(empty) - down(empty)
}

fn lines_through(cells: Cells) -> Cells {
    let cross = |cell: Cell| Cells::TOP_ROW.0 << (8 * cell.row) | Cells::LEFT_COLUMN.0 << cell.col;
    Cells(cells.iter().fold(0, |lines, cell| lines | cross(cell)))
}
