//! An ordinary player: one piece at a time, wherever it clears a line or looks snug.

use crate::rules::{Blocks, Cells, Occupancy, Placement, Slot};
use tilefair_core::{Chance, Game};

use super::features::{down, left, right, up};
use super::shortfall::Shortfall;

const LINE: i32 = 40;
/// For each gem, crate or fuse that a goal wants gone, and that a line reaches.
const TARGET: i32 = 40;
/// For each cell put in the row or column of such a block.
const BESIDE_TARGET: i32 = 4;
/// Against each cell that is still needed to clear the shortest fuse, when it has one placement left and when it has many.
const FUSE_CELL: [i32; 2] = [60, 6];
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
    let (board, targets) = (game.board().occupancy(), game.goal_blocks());
    let (target_lines, fuses) = (lines_through(targets), ShortestFuses::of(game));
    let best = game.hand().placements(board.taken).max_by_key(|&(placement, piece)| {
        let (after, lines) = board.after_placing(piece);
        let stranded = if is_careful { stranded_pieces(game, placement.slot, after) } else { 0 };
        let gains = LINE * lines.count() as i32
            + TARGET * (targets & lines.cells()).count() as i32
            + BESIDE_TARGET * (piece & target_lines).count() as i32;
        let worry = STRANDED_PIECE * stranded + fuses.as_ref().map_or(0, |fuses| fuses.worry(after.taken));
        gains - untidiness(board.taken, piece, after.taken) - worry + dice.below(NOISE) as i32
    });
    best.map(|(placement, _)| placement)
}

/// The player watches only the fuses that will run out first.
struct ShortestFuses {
    cells: Cells,
    worry_per_cell: i32,
}

impl ShortestFuses {
    fn of(game: &Blocks) -> Option<ShortestFuses> {
        let count = game.board().fuse_counts().map(|(_, count)| count).min()?;
        let [urgent, distant] = FUSE_CELL;
        let worry_per_cell = distant + (urgent - distant) / i32::from(count.max(1));
        Some(ShortestFuses { cells: game.board().fuses_within(count), worry_per_cell })
    }

    fn worry(&self, taken: Cells) -> i32 {
        let shortfall = Shortfall::of(taken);
        (self.cells & taken).iter().map(|fuse| self.worry_per_cell * (1 + shortfall.at(fuse))).sum()
    }
}

fn untidiness(before: Cells, piece: Cells, after: Cells) -> i32 {
    let empty = !(before | piece);
    let bare_sides: u32 =
        [left(piece), right(piece), up(piece), down(piece)].map(|side| (side & empty).count()).iter().sum();
    BARE_SIDE * (bare_sides as i32 - piece.count() as i32) + HOLE * holes(after).count() as i32
}

fn stranded_pieces(game: &Blocks, slot: Slot, after: Occupancy) -> i32 {
    game.hand().without(slot).pieces().filter(|(_, pose)| pose.spots(after.taken).is_empty()).count() as i32
}

/// The empty cells with no empty neighbour.
pub fn holes(taken: Cells) -> Cells {
    let empty = !taken;
    empty - left(empty) - right(empty) - up(empty) - down(empty)
}

fn lines_through(cells: Cells) -> Cells {
    cells.iter().fold(Cells::NONE, |lines, cell| lines | Cells::row(cell.row) | Cells::column(cell.col))
}
