//! Frost keeps its star out of every group until a pop beside it thaws it. It falls with the star.

use tilefair_core::{Cell, Fault, Keys, Mechanic, Size};

use super::Piece;
use super::board::{Cells, Large, Sky, Spot};

/// The key of its grid.
pub const KEY: &str = "frost";
pub const SYMBOL: char = '*';
pub(super) const MECHANIC: Mechanic = Mechanic("frost");

impl<C: Cells> Sky<C> {
    #[inline(always)]
    pub fn frosted(&self) -> C {
        self.stars() - self.free()
    }

    /// The stars that popping a group thaws.
    #[inline(always)]
    pub(super) fn thawed_by(&self, group: C) -> C {
        self.frosted() & group.beside()
    }
}

/// Lays a level's frost on the pieces of its written `board`, which are in reading order.
pub(super) fn read(keys: &Keys, size: Size, pieces: &mut [(Cell, Option<Piece>)]) -> Result<(), Fault> {
    let Some(grid) = keys.grid(KEY)? else { return Ok(()) };
    grid.rectangle(size.width..=size.width, size.height..=size.height)?;
    let marks = grid.read("* .", |symbol| [SYMBOL, '.'].contains(&symbol).then_some(symbol == SYMBOL))?;
    for ((cell, piece), _) in pieces.iter_mut().zip(marks).filter(|(_, (_, is_frosted))| *is_frosted) {
        let colour = piece.and_then(Piece::colour).ok_or_else(|| grid.fault_at(*cell, "has no star to cover"))?;
        *piece = Some(Piece::Frosted(colour));
    }
    Ok(())
}

/// The rows of the grid, unless no star is frosted.
pub(super) fn draw(sky: &Sky<Large>, size: Size) -> Option<Vec<String>> {
    let is_frosted = |cell| matches!(Spot::of(cell, size).and_then(|spot| sky.piece_at(spot)), Some(Piece::Frosted(_)));
    size.cells().any(is_frosted).then(|| size.draw(|cell| if is_frosted(cell) { SYMBOL } else { '.' }))
}
