//! Points and the streak.

use super::Cells;

const EMPTY_BOARD_POINTS: u32 = 300;
const DRY_PLACEMENTS_THAT_END_A_STREAK: u8 = 3;

/// The run of clears that multiplies the score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    length: u32,
    dry_placements: u8,
}

/// What one placement scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub cells: u32,
    pub lines: u32,
    pub empty_board: u32,
}

impl Streak {
    #[inline]
    pub fn length(self) -> u32 {
        self.length
    }

    /// The streak ends after this many more placements that clear nothing.
    #[inline]
    pub fn placements_left(self) -> u8 {
        DRY_PLACEMENTS_THAT_END_A_STREAK - self.dry_placements
    }

    /// The streak after a placement that clears this many lines.
    #[inline]
    pub fn after(self, lines: u32) -> Streak {
        match lines {
            0 if self.length == 0 || self.placements_left() == 1 => Streak::default(),
            0 => Streak { dry_placements: self.dry_placements + 1, ..self },
            _ => Streak { length: self.length + 1, dry_placements: 0 },
        }
    }
}

impl Points {
    /// The points for a piece that clears `lines`, given the streak and the filled cells that it leaves.
    #[inline]
    pub fn earned(piece: Cells, lines: u32, streak: Streak, filled: Cells) -> Points {
        Points {
            cells: piece.count(),
            lines: 5 * lines * (lines + 1) * streak.length,
            empty_board: if filled.is_empty() { EMPTY_BOARD_POINTS } else { 0 },
        }
    }

    #[inline]
    pub fn total(self) -> u32 {
        self.cells + self.lines + self.empty_board
    }
}
