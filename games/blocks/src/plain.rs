//! Blocks on a grid of characters. Hands are given to it, as the dealer is no part of placing and scoring.

use std::array::from_fn;

const SIDE: usize = 8;
const GAP: char = '~';

#[derive(Clone, Debug)]
pub struct PlainBlocks {
    pub grid: Vec<Vec<char>>,
    /// Each piece as its rows, in which `.` is nothing and any other character is the block that it leaves.
    pub hand: [Option<Vec<Vec<char>>>; 3],
    pub score: i64,
    pub streak: i64,
    dry_placements: u32,
    /// The placements left to the fuses `1` to `4`.
    pub fuses: [i64; 4],
    pub lines: i64,
    pub longest_streak: i64,
}

/// What a puzzle asks for besides its gems. A number that is not asked for is 0.
#[derive(Clone, Debug, Default)]
pub struct PlainGoals {
    /// The characters that must all be gone.
    pub gone: String,
    pub lines: i64,
    pub streak: i64,
    pub score: i64,
}

/// A slot, a row and a column, all counted from 0.
pub type Placement = (usize, usize, usize);

impl PlainBlocks {
    pub fn new(rows: &[String]) -> PlainBlocks {
        let grid = rows.iter().map(|row| row.chars().collect()).collect();
        let (hand, fuses) = ([None, None, None], [6, 12, 18, 24]);
        PlainBlocks { grid, hand, score: 0, streak: 0, dry_placements: 0, fuses, lines: 0, longest_streak: 0 }
    }

    /// Takes three written pieces, each with the letter of its colour.
    pub fn deal(&mut self, pieces: [(String, char); 3]) {
        self.hand = pieces.map(|(text, colour)| {
            let row = |row: &str| row.chars().map(|cell| if cell == '#' { colour } else { '.' }).collect();
            Some(text.split('/').map(row).collect())
        });
    }

    pub fn needs_a_hand(&self) -> bool {
        self.hand.iter().all(Option::is_none)
    }

    pub fn rows(&self) -> Vec<String> {
        self.grid.iter().map(|row| row.iter().collect()).collect()
    }

    pub fn placements(&self) -> Vec<Placement> {
        let all = (0..3).flat_map(|slot| cells().map(move |(row, col)| (slot, row, col)));
        all.filter(|&placement| self.fits(placement)).collect()
    }

    pub fn place(&mut self, placement: Placement) {
        for (row, col, block) in self.covered(placement).collect::<Vec<_>>() {
            self.grid[row][col] = block;
            self.score += 1;
        }
        self.hand[placement.0] = None;
        let lines = self.clear_full_lines();
        self.dry_placements = if lines > 0 { 0 } else { self.dry_placements + 1 };
        if lines > 0 {
            self.streak += 1;
            self.score += 5 * lines * (lines + 1) * self.streak;
        } else if self.dry_placements >= 3 {
            self.streak = 0;
        }
        if cells().all(|(row, col)| matches!(self.grid[row][col], '.' | GAP)) {
            self.score += 300;
        }
        self.lines += lines;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.fuses = self.fuses.map(|count| count - 1);
    }

    /// What a cleared line, or a chisel, does to one cell.
    pub fn hit(&mut self, row: usize, col: usize) {
        self.grid[row][col] = match self.grid[row][col] {
            GAP => GAP,
            '=' => '-',
            _ => '.',
        };
    }

    pub fn has_met(&self, goals: &PlainGoals) -> bool {
        !self.grid.iter().flatten().any(|&block| block == '*' || goals.gone.contains(block))
            && self.lines >= goals.lines
            && self.longest_streak >= goals.streak
            && self.score >= goals.score
    }

    pub fn has_a_burnt_fuse(&self) -> bool {
        ('1'..='4').zip(self.fuses).any(|(fuse, count)| count <= 0 && self.grid.iter().any(|row| row.contains(&fuse)))
    }

    /// Whether every piece that is left can be placed, found by trying every order and place.
    pub fn can_place_hand(&self) -> bool {
        self.needs_a_hand()
            || self.placements().into_iter().any(|placement| {
                let mut next = self.clone();
                next.place(placement);
                next.can_place_hand()
            })
    }

    fn fits(&self, placement: Placement) -> bool {
        self.hand[placement.0].is_some()
            && self.covered(placement).all(|(row, col, _)| row < SIDE && col < SIDE && self.grid[row][col] == '.')
    }

    fn covered(&self, (slot, top, left): Placement) -> impl Iterator<Item = (usize, usize, char)> {
        let rows = self.hand[slot].iter().flatten().zip(top..);
        let blocks =
            rows.flat_map(move |(line, row)| line.iter().zip(left..).map(move |(&block, col)| (row, col, block)));
        blocks.filter(|&(_, _, block)| block != '.')
    }

    fn clear_full_lines(&mut self) -> i64 {
        let is_full = |line: [char; SIDE]| !line.contains(&'.') && line != [GAP; SIDE];
        let rows: Vec<usize> = (0..SIDE).filter(|&row| is_full(from_fn(|col| self.grid[row][col]))).collect();
        let columns: Vec<usize> = (0..SIDE).filter(|&col| is_full(from_fn(|row| self.grid[row][col]))).collect();
        for (row, col) in cells().filter(|(row, col)| rows.contains(row) || columns.contains(col)) {
            self.hit(row, col);
        }
        (rows.len() + columns.len()) as i64
    }
}

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..SIDE).flat_map(|row| (0..SIDE).map(move |col| (row, col)))
}
