//! Stars without power-ups or new stars, on columns of colours.

use crate::rules::Scoring;
use tilefair_core::{Cell, Colour, Size};

/// A place in the columns: the column, and the height above the floor.
type Place = (usize, usize);

#[derive(Clone, Debug)]
pub struct PlainStars {
    size: Size,
    /// From the left, each from the bottom up. None is empty.
    columns: Vec<Vec<Colour>>,
    scoring: Scoring,
    combo: i64,
    points: i64,
}

impl PlainStars {
    /// Reads the rows of a board, top first.
    pub fn new(rows: &[String], scoring: Scoring) -> PlainStars {
        let size = Size::new(rows.first().map_or(0, String::len) as u8, rows.len() as u8);
        let column = |col| rows.iter().rev().filter_map(|row| Colour::from_letter(row.chars().nth(col)?)).collect();
        let mut columns: Vec<Vec<Colour>> = (0..usize::from(size.width)).map(column).collect();
        columns.retain(|column| !column.is_empty());
        PlainStars { size, columns, scoring, combo: 0, points: 0 }
    }

    fn at(&self, (col, level): Place) -> Option<Colour> {
        self.columns.get(col)?.get(level).copied()
    }

    fn place(&self, cell: Cell) -> Place {
        (cell.col.into(), (self.size.height - 1 - cell.row).into())
    }

    /// The unseen stars of one colour that are joined to this one, which are then marked as seen.
    fn flood(&self, start: Place, seen: &mut [Vec<bool>]) -> Vec<Place> {
        let (mut found, mut waiting) = (Vec::new(), vec![start]);
        while let Some((col, level)) = waiting.pop() {
            if self.at((col, level)).is_some_and(|colour| Some(colour) == self.at(start)) && !seen[col][level] {
                seen[col][level] = true;
                found.push((col, level));
                waiting.extend([
                    (col + 1, level),
                    (col.wrapping_sub(1), level),
                    (col, level + 1),
                    (col, level.wrapping_sub(1)),
                ]);
            }
        }
        found
    }

    fn nothing_seen(&self) -> Vec<Vec<bool>> {
        self.columns.iter().map(|column| vec![false; column.len()]).collect()
    }

    /// The lowest cell of the leftmost column of each group.
    pub fn groups(&self) -> Vec<Cell> {
        let (mut seen, mut groups) = (self.nothing_seen(), Vec::new());
        for (col, column) in self.columns.iter().enumerate() {
            for level in 0..column.len() {
                if !seen[col][level] && self.flood((col, level), &mut seen).len() >= 2 {
                    groups.push(Cell::new(col as u8, self.size.height - 1 - level as u8));
                }
            }
        }
        groups
    }

    /// Pops the group at a cell.
    pub fn pop(&mut self, cell: Cell) {
        let mut group = self.flood(self.place(cell), &mut self.nothing_seen());
        let n = group.len() as i64;
        self.points += match self.scoring {
            Scoring::Combo => 10 * n + 5 * n * self.combo,
            Scoring::Burst => 5 * n * n + 5 * n * self.combo.min(10),
            Scoring::SameGame | Scoring::Tatham2 => (n - 2) * (n - 2),
            Scoring::Tatham1 => (n - 1) * (n - 1),
        };
        self.combo += 1;
        group.sort_unstable();
        for (col, level) in group.into_iter().rev() {
            self.columns[col].remove(level);
        }
        self.columns.retain(|column| !column.is_empty());
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The score so far, with the closing bonus or penalty once no group is left.
    pub fn score(&self) -> i64 {
        if self.scoring != Scoring::SameGame || !self.groups().is_empty() {
            return self.points;
        }
        let left = |colour| self.columns.iter().flatten().filter(|&&star| star == colour).count() as i64;
        let penalty: i64 = Colour::ALL.into_iter().map(left).filter(|&k| k > 2).map(|k| (k - 2) * (k - 2)).sum();
        self.points + if self.is_empty() { 1000 } else { -penalty }
    }

    pub fn rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.at(self.place(cell)).map_or('.', Colour::letter))
    }
}
