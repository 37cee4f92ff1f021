//! The cabin, `H`. It cannot be swapped, and a level is won only when a lit lantern shares a side with every one.

use tilefair_core::{Cell, Fault, Grid, Mechanic};

use super::{Board, Cells, Mode, Tile, steiner};

/// Proving that a board can be won takes three times as long with each.
pub const MOST_CABINS: usize = 6;

pub(super) fn mechanic(board: &Board) -> Option<Mechanic> {
    (!board.cabins().is_empty()).then_some(Mechanic("cabin"))
}

impl Board {
    pub fn cabins(&self) -> Cells {
        self.cells_of(Tile::Cabin)
    }

    /// Those with no lit lantern beside them.
    pub fn dark_cabins(&self) -> Cells {
        self.cabins() - self.lit().grown()
    }

    /// The cells from which a lantern lights a cabin.
    pub fn doorsteps(&self, cabin: Cell) -> Cells {
        Cells::only(cabin).grown() & self.firm()
    }

    /// A smallest joined set of these cells that touches every cabin. With no cabins, that is any one of them.
    pub fn shortest_tour(&self, within: Cells) -> Option<Cells> {
        self.tour_of(self.cabins(), within)
    }

    fn tour_of(&self, cabins: Cells, within: Cells) -> Option<Cells> {
        steiner::smallest_tree(within, &cabins.iter().map(|cabin| self.doorsteps(cabin)).collect::<Vec<_>>())
    }
}

/// Refuses cabins that the lanterns cannot all touch at once, naming the first that is one too many.
pub(super) fn check(board: &Board, mode: Mode, grid: &Grid) -> Result<(), Fault> {
    if let Some(extra) = board.cabins().iter().nth(MOST_CABINS) {
        return Err(grid.fault_at(extra, &format!("is one cabin too many: the limit is {MOST_CABINS}")));
    }
    let (ground, lanterns, mut so_far) = (board.ground(mode), board.lanterns().len(), Cells::NONE);
    for cabin in board.cabins().iter() {
        so_far = so_far.with(cabin);
        let complaint = match board.tour_of(so_far, ground).map(Cells::len) {
            Some(needed) if needed <= lanterns => continue,
            Some(needed) => {
                format!(
                    "is a cabin out of reach: touching it and those before it takes {needed} lanterns, but there are {lanterns}"
                )
            }
            None if (board.doorsteps(cabin) & ground).is_empty() => {
                "is a cabin out of reach: the joined lanterns can end on no cell beside it".to_owned()
            }
            None => "is a cabin out of reach: no firm ground joins it to the cabins before it".to_owned(),
        };
        return Err(grid.fault_at(cabin, &complaint));
    }
    Ok(())
}
