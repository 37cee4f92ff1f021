//! A moon falls like a star, and nothing harms it. It leaves at the bottom row, and the last to leave wins `moons`.

use tilefair_core::{Cell, Chance, Fault, Grid, Size};

use super::board::{Cells, Large, Sky, Spot};
use super::{Mode, Piece, clearable};

/// What each moon scores as it leaves, and what a win pays for each spare pop.
pub const POINTS: i64 = 250;

impl<C: Cells> Sky<C> {
    #[inline(always)]
    pub fn moons(&self) -> C {
        self.holding(Piece::Moon)
    }

    /// The moons that have nothing but moons under them once these pieces have gone.
    #[inline(always)]
    pub(super) fn landing(&self, gone: C) -> C {
        let moons = self.moons();
        moons & (self.pieces() - gone - moons).underneath()
    }

    /// The stars and meteors that keep a moon from the bottom row.
    #[inline(always)]
    pub fn under_moons(&self) -> C {
        let moons = self.moons();
        let mut under = moons.down();
        while !(under.down() - under).is_empty() {
            under = under | under.down();
        }
        under - moons
    }
}

/// Refuses moons that are no goal, or that need no move. `pieces` are as written, in reading order.
pub(super) fn check(grid: &Grid, pieces: &[(Cell, Option<Piece>)], mode: Mode) -> Result<(), Fault> {
    let Some(&(moon, _)) = pieces.iter().find(|(_, piece)| *piece == Some(Piece::Moon)) else {
        return if mode == Mode::Moons { Err(grid.fault("has no moon, `@`, to bring down")) } else { Ok(()) };
    };
    if mode != Mode::Moons {
        return Err(grid.fault_at(moon, "is a moon, which needs `mode = \"moons\"`"));
    }
    let is_lowest =
        |moon: Cell| !pieces.iter().any(|(cell, piece)| piece.is_some() && cell.col == moon.col && *cell > moon);
    match pieces.iter().find(|&&(cell, piece)| piece == Some(Piece::Moon) && is_lowest(cell)) {
        Some(&(moon, _)) => Err(grid.fault_at(moon, "is a moon with nothing under it, so it is down already")),
        None => Ok(()),
    }
}

/// A board that can be emptied, under a top row that has a moon for every three columns. They never disturb the stars.
pub(super) fn generate(size: Size, colours: u8, chance: &mut Chance) -> Sky<Large> {
    let (stars, _) = clearable::generate(Size::new(size.width, size.height - 1), colours, chance);
    let mut has_moon: Vec<bool> = (0..size.width).map(|col| col % 3 == 0).collect();
    chance.shuffle(&mut has_moon);
    let moon = |spot: Spot| has_moon[usize::from(spot.col)].then_some(Piece::Moon);
    Sky::settled(size, &mut |spot| stars.piece_at(spot).or(moon(spot)))
}
