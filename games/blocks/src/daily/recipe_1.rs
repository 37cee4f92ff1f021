//! Blocks' dailies: a symmetrical pattern whose gems are few, many or out in the open.
//!
//! **Frozen:** recorded hashes pin every level that it makes.

use crate::rules::{Block, Blocks, Board, Cells, Move, Occupancy, Placement, SIZE};
use tilefair_core::{Cell, Chance, Value};

use tilefair_analysis::daily::{DailyDraft, verify};
use tilefair_levels::Level;

#[derive(Clone, Copy)]
enum Setting {
    /// As the generator left it.
    Inlaid,
    /// In plain stone.
    Quarry,
    /// The gems alone.
    Loose,
    /// Every block of one colour holds a gem too.
    Seam,
}

const DAYS: [(&str, Setting); 7] = [
    ("Inlay", Setting::Inlaid),
    ("Quarry", Setting::Quarry),
    ("Loose gems", Setting::Loose),
    ("Mosaic", Setting::Inlaid),
    ("Rich seam", Setting::Seam),
    ("Deep quarry", Setting::Quarry),
    ("Treasury", Setting::Seam),
];

pub(super) fn make(mut draft: DailyDraft) -> Option<Level> {
    let (name, setting) = DAYS[draft.day as usize];
    draft.keys.put("name", name);
    draft.keys.put("mode", "puzzle");
    let board = set(draft.level()?.setup::<Blocks>().ok()?.board, setting);
    draft.keys.put("board", Value::grid(&board.rows()));
    // A good share of the player's runs get stuck, which no limit mends.
    draft.wins_wanted = draft.wins_wanted * 3 / 4;
    verify::with_moves(draft, choose, 12..=45, 25, Blocks::placements_made)
}

fn set(mut board: Board, setting: Setting) -> Board {
    let blocks = board.filled() - board.gems();
    match setting {
        Setting::Inlaid => {}
        Setting::Quarry => board.fill(blocks, Block::Plain),
        Setting::Loose => board.clear(blocks),
        Setting::Seam => {
            let blocks = board.blocks_in(blocks);
            for (cell, _) in blocks.iter().filter(|(_, block)| *block == blocks[0].1) {
                board.fill(Cells::only(*cell), Block::Gem);
            }
        }
    }
    board
}

fn choose(game: &Blocks, dice: &mut Chance) -> Option<Move> {
    let placements = game.hand().placements(game.board().filled());
    let best = placements.max_by_key(|&(placement, piece)| worth(game, placement, piece) + dice.below(60) as i32);
    best.map(|(placement, _)| Move::Place(placement))
}

/// Gems taken, gems brought nearer, a short shoreline, and room for the rest of the hand.
fn worth(game: &Blocks, placement: Placement, piece: Cells) -> i32 {
    let (Occupancy { taken: after, .. }, lines) = game.board().occupancy().after_placing(piece);
    let (rows, columns) = (after.row_counts(), after.transposed().row_counts());
    let nearness = |gem: Cell| match after.contains(gem) {
        true => i32::from(rows[usize::from(gem.row)].max(columns[usize::from(gem.col)])),
        false => i32::from(SIZE.width) + 2,
    };
    let gems: i32 = game.board().gems().iter().map(nearness).sum();
    let stranded = game.hand().without(placement.slot).pieces().any(|(_, pose)| pose.spots(after).is_empty());
    10 * gems + 30 * lines.count() as i32 + 6 * piece.count() as i32
        - 7 * (steps(after) + steps(after.transposed()))
        - 300 * i32::from(stranded)
}

/// How often filled turns to empty, or back, from one row to the next. The edges count as filled.
fn steps(filled: Cells) -> i32 {
    let empty = !filled.0;
    ((empty ^ (empty << 8)).count_ones() + (empty >> 56).count_ones()) as i32
}
