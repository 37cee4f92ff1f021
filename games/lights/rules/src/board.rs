//! Which lamps are lit.

use tilefair_core::{Cell, Size};

pub const SIZE: Size = Size::new(4, 4);

/// A bit for each cell, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(u16);

impl Board {
    pub fn is_lit(self, cell: Cell) -> bool {
        self.0 >> SIZE.index(cell) & 1 == 1
    }

    pub fn lit_count(self) -> u32 {
        self.0.count_ones()
    }

    /// The lamps that a tap switches.
    pub fn reach(cell: Cell) -> impl Iterator<Item = Cell> {
        SIZE.neighbours(cell).chain([cell])
    }

    pub fn tapped(self, cell: Cell) -> Board {
        Board::reach(cell).fold(self, Board::switched)
    }

    pub fn switched(self, cell: Cell) -> Board {
        Board(self.0 ^ 1 << SIZE.index(cell))
    }

    pub fn rows(self) -> Vec<String> {
        SIZE.draw(|cell| if self.is_lit(cell) { '*' } else { '.' })
    }
}
