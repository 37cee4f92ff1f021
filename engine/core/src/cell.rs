//! Places on a board.

use std::fmt;

/// A cell, named as in a spreadsheet: `a1` is top left. Cells sort in reading order.
///
/// ```
/// use tilefair_core::Cell;
/// assert_eq!(Cell::parse("C4"), Some(Cell::new(2, 3)));
/// assert_eq!(Cell::new(2, 3).to_string(), "c4");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    /// Columns are single letters, so no board is wider than this.
    pub const MAX_COLUMNS: u8 = 26;

    pub const fn new(col: u8, row: u8) -> Cell {
        Cell { row, col }
    }

    /// Reads a cell's name in either letter case.
    pub fn parse(text: &str) -> Option<Cell> {
        let (letter, digits) = text.split_at_checked(1)?;
        let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
        if !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        let row = digits.parse::<u8>().ok()?.checked_sub(1)?;
        Some(Cell::new(letter.to_ascii_lowercase() - b'a', row))
    }

    /// Reads two names joined by a hyphen, such as `c3-c4`.
    pub fn parse_pair(text: &str) -> Option<(Cell, Cell)> {
        let (from, to) = text.split_once('-')?;
        Some((Cell::parse(from)?, Cell::parse(to)?))
    }

    pub fn shares_side_with(self, other: Cell) -> bool {
        self.steps_to(other) == 1
    }

    /// The row distance plus the column distance.
    pub fn steps_to(self, other: Cell) -> u32 {
        u32::from(self.col.abs_diff(other.col)) + u32::from(self.row.abs_diff(other.row))
    }

    /// The square of the straight-line distance, which orders cells without a float.
    pub fn squared_distance(self, other: Cell) -> u32 {
        u32::from(self.col.abs_diff(other.col)).pow(2) + u32::from(self.row.abs_diff(other.row)).pow(2)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.col < Cell::MAX_COLUMNS { char::from(b'a' + self.col) } else { '?' };
        write!(out, "{letter}{}", u32::from(self.row) + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// The extent of a rectangular board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub const fn new(width: u8, height: u8) -> Size {
        Size { width, height }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.col < self.width && cell.row < self.height
    }

    /// A cell's place in reading order.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.col as usize
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(col, row)))
    }

    /// The cell so many columns right and rows down, if it is on the board.
    pub fn step(self, cell: Cell, right: i8, down: i8) -> Option<Cell> {
        let next = Cell::new(cell.col.checked_add_signed(right)?, cell.row.checked_add_signed(down)?);
        self.contains(next).then_some(next)
    }

    /// The cells that share a side with this one, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().filter_map(move |(right, down)| self.step(cell, right, down))
    }

    /// Draws a board of this size as rows of characters, top first.
    pub fn draw(self, character: impl Fn(Cell) -> char) -> Vec<String> {
        (0..self.height).map(|row| (0..self.width).map(|col| character(Cell::new(col, row))).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn malformed_names_are_not_cells() {
        for name in ["", "a", "a0", "1a", "a+1", "a-1", "a999", "é1", "aa1", "a 1"] {
            assert_eq!(Cell::parse(name), None, "{name}");
        }
    }

    #[test]
    fn cells_sort_in_reading_order() {
        let cells: Vec<Cell> = Size::new(3, 2).cells().collect();
        assert!(cells.is_sorted());
        assert_eq!(format!("{cells:?}"), "[a1, b1, c1, a2, b2, c2]");
    }

    #[test]
    fn neighbours_stop_at_the_edge() {
        let around: Vec<Cell> = Size::new(3, 2).neighbours(Cell::new(2, 0)).collect();
        assert_eq!(format!("{around:?}"), "[b1, c2]");
    }
}
