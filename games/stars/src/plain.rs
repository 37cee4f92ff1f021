//! One board of Stars, without a Shuffle or new stars, on columns of pieces.

use crate::rules::{Booster, Piece, Scoring};
use tilefair_core::{Cell, Colour, Size};

/// A place in the columns: the column, and the height above the floor.
type Place = (usize, usize);

fn neighbours((col, level): Place) -> [Place; 4] {
    [(col + 1, level), (col.wrapping_sub(1), level), (col, level + 1), (col, level.wrapping_sub(1))]
}

#[derive(Clone, Debug)]
pub struct PlainStars {
    size: Size,
    /// From the left, each from the bottom up. None is empty.
    columns: Vec<Vec<Piece>>,
    scoring: Scoring,
    combo: i64,
    points: i64,
}

impl PlainStars {
    /// Reads the rows of a board, top first.
    pub fn new(rows: &[String], scoring: Scoring) -> PlainStars {
        let size = Size::new(rows.first().map_or(0, String::len) as u8, rows.len() as u8);
        let column = |col| rows.iter().rev().filter_map(|row| Piece::from_symbol(row.chars().nth(col)?)).collect();
        let mut columns: Vec<Vec<Piece>> = (0..usize::from(size.width)).map(column).collect();
        columns.retain(|column| !column.is_empty());
        PlainStars { size, columns, scoring, combo: 0, points: 0 }
    }

    /// Lays the rows of a `frost` grid on a board that was written settled.
    pub fn with_frost(mut self, rows: &[String]) -> PlainStars {
        for cell in self.size.cells() {
            let (col, level) = self.place(cell);
            if let (b'*', Some(Piece::Star(colour))) =
                (rows[usize::from(cell.row)].as_bytes()[col], self.at((col, level)))
            {
                self.columns[col][level] = Piece::Frosted(colour);
            }
        }
        self
    }

    fn at(&self, (col, level): Place) -> Option<Piece> {
        self.columns.get(col)?.get(level).copied()
    }

    fn place(&self, cell: Cell) -> Place {
        (cell.col.into(), (self.size.height - 1 - cell.row).into())
    }

    /// The unseen stars of one colour that are joined to this one, which are then marked as seen.
    fn flood(&self, start: Place, seen: &mut [Vec<bool>]) -> Vec<Place> {
        let (mut found, mut waiting) = (Vec::new(), vec![start]);
        while let Some((col, level)) = waiting.pop() {
            if self
                .at((col, level))
                .is_some_and(|piece| matches!(piece, Piece::Star(_)) && Some(piece) == self.at(start))
                && !seen[col][level]
            {
                seen[col][level] = true;
                found.push((col, level));
                waiting.extend(neighbours((col, level)));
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
            Scoring::Galaxy => 5 * n * n,
        };
        self.combo += 1;
        for (col, level) in group.clone().into_iter().flat_map(neighbours) {
            match self.at((col, level)) {
                Some(Piece::Meteor) => group.push((col, level)),
                Some(Piece::Frosted(colour)) => self.columns[col][level] = Piece::Star(colour),
                _ => {}
            }
        }
        self.remove(group);
    }

    pub fn bomb(&mut self, cell: Cell) {
        let (x, y) = self.place(cell);
        self.blast(|(col, level), piece| col.abs_diff(x) <= 1 && level.abs_diff(y) <= 1 && piece != Piece::Moon);
    }

    pub fn colour_bomb(&mut self, cell: Cell) {
        let colour = self.at(self.place(cell)).and_then(Piece::colour);
        self.blast(|_, piece| piece.colour() == colour);
    }

    pub fn boost(&mut self, booster: Booster) {
        let (Booster::Wand(cell) | Booster::Comet(cell)) = booster;
        let (aim, whole_row) = (self.place(cell), matches!(booster, Booster::Comet(_)));
        self.blast(|place, piece| piece != Piece::Moon && (place == aim || whole_row && place.1 == aim.1));
    }

    fn blast(&mut self, is_hit: impl Fn(Place, Piece) -> bool) {
        let places = self.size.cells().map(|cell| self.place(cell));
        let hit: Vec<Place> =
            places.filter(|&place| self.at(place).is_some_and(|piece| is_hit(place, piece))).collect();
        self.points += 10 * hit.iter().filter(|&&place| self.at(place) != Some(Piece::Meteor)).count() as i64;
        self.remove(hit);
    }

    fn remove(&mut self, mut places: Vec<Place>) {
        places.sort_unstable();
        places.dedup();
        for (col, level) in places.into_iter().rev() {
            self.columns[col].remove(level);
        }
        for column in &mut self.columns {
            while column.first() == Some(&Piece::Moon) {
                column.remove(0);
                self.points += 250;
            }
        }
        self.columns.retain(|column| !column.is_empty());
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The score so far, with the closing bonus or penalty once no group is left.
    pub fn score(&self) -> i64 {
        if !matches!(self.scoring, Scoring::SameGame | Scoring::Galaxy) || !self.groups().is_empty() {
            return self.points;
        }
        let pieces = || self.columns.iter().flatten();
        if self.scoring == Scoring::Galaxy {
            let k = pieces().count() as i64;
            return self.points + if k < 10 { 2000 - 20 * k * k } else { 0 };
        }
        let left = |colour| pieces().filter(|piece| piece.colour() == colour).count() as i64;
        let kinds = Colour::ALL.into_iter().map(Some).chain([None]);
        let penalty: i64 = kinds.map(left).filter(|&k| k > 2).map(|k| (k - 2) * (k - 2)).sum();
        self.points + if self.is_empty() { 1000 } else { -penalty }
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.at(self.place(cell))
    }

    pub fn rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.piece_at(cell).map_or('.', Piece::symbol))
    }
}
