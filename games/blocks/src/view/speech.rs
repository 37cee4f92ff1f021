//! Pieces and placements in words.

use crate::rules::{Blocks, Cells, Pose, Refusal, Slot};
use crate::text;
use tilefair_scene::common::words::{list, sentences};
use tilefair_scene::text as board;

use super::grip::Grip;

/// A piece's name, and its rows if the name leaves its shape in doubt.
pub(super) fn piece(slot: Slot, pose: Pose) -> String {
    let (size, name) = (pose.size(), text::families().get(pose.family() as usize).copied().unwrap_or_default());
    let named = text::piece(size.height, name, slot, size.width);
    if pose.cells().count() as usize == size.area() {
        return named;
    }
    let word = |letter| match letter {
        '#' => text::block(),
        '.' => text::gap(),
        _ => text::next_row(),
    };
    text::shaped(named, list(&pose.to_string().chars().map(word).collect::<Vec<_>>()))
}

pub(super) fn cells(cells: Cells) -> String {
    list(&cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>())
}

pub(super) fn hand(game: &Blocks) -> String {
    let pieces: Vec<String> = game.hand().pieces().map(|(slot, pose)| piece(slot, pose)).collect();
    text::dealt(sentences(&pieces))
}

/// The cell that a held piece is on, and what placing it there would do.
pub(super) fn aim(game: &Blocks, grip: Grip) -> String {
    let Some(placement) = grip.aim() else { return String::new() };
    let outcome = match game.preview(placement) {
        Ok(preview) if preview.lines.is_empty() => text::fits().to_owned(),
        Ok(preview) => text::would_clear(preview.lines.count()),
        Err(why) => refusal(why),
    };
    board::cell(placement.corner, outcome)
}

pub(super) fn refusal(why: Refusal) -> String {
    match why {
        Refusal::SlotUsed(slot) => text::slot_used(slot),
        Refusal::Covers(cell) => text::blocked(cell),
        Refusal::CoversGap(cell) => text::no_cell(cell),
        Refusal::NothingToHit(cell) => board::cell(cell, board::empty()),
        Refusal::OffBoard | Refusal::NoTimeLimit => text::off_board().to_owned(),
    }
}
