//! The boulder, `#`. It cannot be swapped, so a sliding lantern has to go round it.

use tilefair_core::{Fault, Grid, Mechanic};

use super::{Board, Cells, Mode, Tile};

pub(super) fn mechanic(board: &Board) -> Option<Mechanic> {
    (!board.cells_of(Tile::Boulder).is_empty()).then_some(Mechanic("boulder"))
}

impl Board {
    /// The cells that the first lantern can get to. A cabin stands in the way as a boulder does.
    pub fn range(&self, mode: Mode) -> Cells {
        match (mode, self.lanterns().first()) {
            (Mode::Slide, Some(first)) => self.movable().joined_to(Cells::only(first)),
            _ => self.movable(),
        }
    }
}

/// Refuses a board whose lanterns can never meet.
pub(super) fn check(board: &Board, mode: Mode, grid: &Grid) -> Result<(), Fault> {
    match board.lanterns().first().zip((board.lanterns() - board.range(mode)).first()) {
        Some((first, cut_off)) => {
            let fault = grid.fault_at(cut_off, &format!("is a lantern that is walled off from the one at {first}"));
            Err(fault.on_cells([cut_off, first]))
        }
        None => Ok(()),
    }
}
