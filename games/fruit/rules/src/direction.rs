//! The way that a crab faces or a current flows.

use tilefair_core::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
    /// The character of each in a level's grids.
    pub const SYMBOLS: [char; 4] = ['<', '>', '^', 'V'];

    pub const fn symbol(self) -> char {
        Direction::SYMBOLS[self as usize]
    }

    #[inline]
    pub const fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }

    /// So many columns right and rows down.
    #[inline(always)]
    pub const fn offset(self) -> (i8, i8) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    /// The next cell this way, which is in no set of cells if it lies off the board.
    #[inline]
    pub(super) const fn next_to(self, cell: Cell) -> Cell {
        let (right, down) = self.offset();
        Cell::new(cell.col.wrapping_add_signed(right), cell.row.wrapping_add_signed(down))
    }
}
