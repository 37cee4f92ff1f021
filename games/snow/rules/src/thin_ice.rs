//! Thin ice, `~` in the grid `floor`. Tiles move over it freely, but a lantern on it is unlit, so none may end there.

use tilefair_core::{Fault, Grid, Mechanic};

use super::{Board, Cells, Mode};

pub const THIN_ICE: char = '~';
pub const FIRM_GROUND: char = '.';

pub(super) fn mechanic(board: &Board) -> Option<Mechanic> {
    (!board.thin_ice().is_empty()).then_some(Mechanic("thin_ice"))
}

impl Board {
    pub fn thin_ice(&self) -> Cells {
        (self.inner() & self.movable()) - self.firm()
    }

    /// `None` on a board with no thin ice.
    pub fn floor_rows(&self) -> Option<Vec<String>> {
        let ice = self.thin_ice();
        (!ice.is_empty()).then(|| self.size().draw(|cell| if ice.contains(cell) { THIN_ICE } else { FIRM_GROUND }))
    }

    /// Where the lanterns can end: the patches of firm cells that they can get to, and that have room for them all.
    pub fn ground(&self, mode: Mode) -> Cells {
        let roomy = self.firm_patches(mode).filter(|patch| patch.len() >= self.lanterns().len());
        roomy.fold(Cells::NONE, |ground, patch| ground | patch)
    }

    fn firm_patches(&self, mode: Mode) -> impl Iterator<Item = Cells> {
        (self.firm() & self.range(mode)).groups()
    }
}

/// The thin ice that `floor` lays under a board.
pub(super) fn read(floor: &Grid, board: &Board) -> Result<Cells, Fault> {
    let size = board.size();
    floor.rectangle(size.width..=size.width, size.height..=size.height)?;
    let cells = floor.read("~ .", |symbol| [THIN_ICE, FIRM_GROUND].contains(&symbol).then_some(symbol == THIN_ICE))?;
    let ice: Cells = cells.into_iter().filter_map(|(cell, is_ice)| is_ice.then_some(cell)).collect();
    match (ice - board.firm()).first() {
        Some(cell) if board.inner().contains(cell) => {
            Err(floor.fault_at(cell, "is thin ice under a boulder or a cabin"))
        }
        Some(cell) => Err(floor.fault_at(cell, "is thin ice in the outer ring, where no lantern can end anyway")),
        None => Ok(ice),
    }
}

/// Refuses a board on which thin ice and fixed tiles leave the lanterns too little room.
pub(super) fn check_room(board: &Board, mode: Mode, grid: &Grid) -> Result<(), Fault> {
    let (largest, lanterns) = (board.firm_patches(mode).map(Cells::len).max().unwrap_or(0), board.lanterns().len());
    match board.lanterns().iter().nth(largest as usize) {
        Some(extra) => Err(grid.fault_at(extra, &format!(
            "is a lantern with no room: there are {lanterns}, but the most firm ground that they can share is {largest} cells"
        ))),
        None => Ok(()),
    }
}
