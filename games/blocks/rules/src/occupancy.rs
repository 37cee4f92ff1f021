//! Where there is room, and what a clear leaves: all that placing a piece depends on.

use super::{Cells, Lines};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occupancy {
    /// The cells that no piece can cover: blocks of every kind, and gaps.
    pub taken: Cells,
    /// The cells that are not there.
    pub gaps: Cells,
    /// The whole crates, which outlast one clear.
    pub crates: Cells,
}

impl Occupancy {
    /// A board with no gap and no crate.
    pub const fn plain(filled: Cells) -> Occupancy {
        Occupancy { taken: filled, gaps: Cells::NONE, crates: Cells::NONE }
    }

    /// The cells that hold a block.
    #[inline]
    pub fn filled(self) -> Cells {
        self.taken - self.gaps
    }

    /// The lines whose real cells are all filled.
    #[inline]
    pub fn full_lines(self) -> Lines {
        Lines::full(self.taken) - self.missing_lines()
    }

    /// The lines with at most this many empty cells, which is less than 8.
    #[inline]
    pub fn lines_lacking_at_most(self, cells: u8) -> Lines {
        let lines = Lines::lacking_at_most(cells, self.taken);
        if self.gaps.is_empty() { lines } else { lines - self.missing_lines() }
    }

    /// A row or a column of nothing but gaps is no line.
    #[inline]
    fn missing_lines(self) -> Lines {
        Lines::full(self.gaps)
    }

    /// The board once a piece is added and every full line has cleared, all at once; and those lines.
    ///
    /// Each of them holds a cell of the piece, which goes, so crates never leave a line full.
    #[inline]
    pub fn after_placing(self, piece: Cells) -> (Occupancy, Lines) {
        let placed = Occupancy { taken: self.taken | piece, ..self };
        if Lines::full(placed.taken).is_empty() {
            return (placed, Lines::default());
        }
        let lines = placed.full_lines();
        (placed.after_hitting(lines.cells()), lines)
    }

    /// The board once each of these cells is hit: a whole crate cracks, and any other block goes.
    #[inline]
    pub fn after_hitting(self, cells: Cells) -> Occupancy {
        let removed = cells - self.gaps - self.crates;
        Occupancy { taken: self.taken - removed, crates: self.crates - cells, ..self }
    }
}
