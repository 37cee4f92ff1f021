//! Where the cells are, and which of them touch.

use tilefair_core::Cell;

use super::Cells;

/// One bubble diameter, in the units of a [`Point`].
pub const UNIT: i32 = 1_000_000;
/// The height from one row's centres to the next's.
pub const ROW_PITCH: i32 = 866_000;

/// A place on the field, in millionths of a diameter: `x` from the left wall, `y` down from where the ceiling starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn squared_distance(self, other: Point) -> i64 {
        i64::from(self.x - other.x).pow(2) + i64::from(self.y - other.y).pow(2)
    }
}

/// The hexagonal grid as it hangs just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// The cells in a long row, which is also the distance between the walls in diameters.
    pub width: u8,
    /// Whether the top row is a short one, as it is after an odd number of rows have pushed in.
    pub short_top: bool,
    /// How many rows the ceiling has come down. It is negative while a tall board's ceiling is above the view.
    pub depth: i8,
    pub top: Top,
}

/// What a shot meets in the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Top {
    /// It sticks.
    Ceiling,
    /// It bounces: this is the view of a tall board, which goes on above.
    Wall,
}

impl Layout {
    pub const MAX_WIDTH: u8 = 16;
    /// A bubble below this many rows of the field ends the game.
    pub const SAFE_ROWS: u8 = 12;
    /// The launcher is level with the last of this many rows.
    pub const FIELD_ROWS: u8 = 14;

    /// The grid at the start of a level.
    pub const fn new(width: u8) -> Layout {
        Layout { width, short_top: false, depth: 0, top: Top::Ceiling }
    }

    /// How many of a tall board's rows are above the view.
    #[inline]
    pub const fn hidden_rows(self) -> u8 {
        if self.depth < 0 { self.depth.unsigned_abs() } else { 0 }
    }

    #[inline]
    pub const fn is_short(self, row: u8) -> bool {
        (row % 2 == 1) != self.short_top
    }

    #[inline]
    pub const fn row_length(self, row: u8) -> u8 {
        self.width - self.is_short(row) as u8
    }

    /// The cells of one row, from the left.
    pub fn row(self, row: u8) -> impl Iterator<Item = Cell> + Clone {
        (0..self.row_length(row)).map(move |col| Cell::new(col, row))
    }

    /// The first `height` rows, as characters.
    pub(super) fn draw(self, height: u8, letter: &dyn Fn(Cell) -> char) -> Vec<String> {
        (0..height).map(|row| self.row(row).map(letter).collect()).collect()
    }

    #[inline]
    pub const fn centre(self, cell: Cell) -> Point {
        let inset = if self.is_short(cell.row) { UNIT } else { UNIT / 2 };
        Point { x: inset + cell.col as i32 * UNIT, y: self.ceiling() + UNIT / 2 + cell.row as i32 * ROW_PITCH }
    }

    /// The `y` of the ceiling.
    pub const fn ceiling(self) -> i32 {
        self.depth as i32 * ROW_PITCH
    }

    /// The `y` of the bottom of the last safe row: the line that no bubble may stay across.
    pub const fn deadline(self) -> i32 {
        UNIT + (Layout::SAFE_ROWS as i32 - 1) * ROW_PITCH
    }

    /// Where every shot starts.
    pub const fn launcher(self) -> Point {
        Point { x: self.width as i32 * UNIT / 2, y: UNIT / 2 + (Layout::FIELD_ROWS as i32 - 1) * ROW_PITCH }
    }

    /// The cell whose centre is nearest to a point. Ties go to the upper, then the left.
    #[inline]
    pub fn nearest_cell(self, point: Point) -> Cell {
        let in_row = |row: u8| {
            let past_first = point.x - self.centre(Cell::new(0, row)).x;
            let col = ((past_first + UNIT / 2 - 1) / UNIT).clamp(0, i32::from(self.row_length(row)) - 1);
            Cell::new(col as u8, row)
        };
        let row = ((point.y - self.ceiling() - UNIT / 2) / ROW_PITCH).clamp(0, Layout::FIELD_ROWS.into()) as u8;
        let (upper, lower) = (in_row(row), in_row(row + 1));
        let distance = |cell| self.centre(cell).squared_distance(point);
        if distance(lower) < distance(upper) { lower } else { upper }
    }

    /// These cells and all that touch them.
    #[inline(always)]
    pub fn around<const PAGES: usize>(self, cells: Cells<PAGES>) -> Cells<PAGES> {
        (cells | self.touching(cells)) & self.rows(u8::MAX)
    }

    /// The cells of `within` that a chain of its cells joins to one of `from`.
    #[inline(always)]
    pub fn joined<const PAGES: usize>(self, from: Cells<PAGES>, within: Cells<PAGES>) -> Cells<PAGES> {
        let mut reached = from & within;
        loop {
            let further = (reached | self.touching(reached)) & within;
            if (further - reached).is_empty() {
                return reached;
            }
            reached = further;
        }
    }

    /// The cells that touch one of these, which may spill past the right wall.
    #[inline(always)]
    pub fn touching<const PAGES: usize>(self, cells: Cells<PAGES>) -> Cells<PAGES> {
        cells.leftward() | cells.rightward() | self.slanted(cells.raised() | cells.lowered())
    }

    /// Those of `touching` that come later in reading order than the cell that they touch.
    #[inline(always)]
    pub fn following<const PAGES: usize>(self, cells: Cells<PAGES>) -> Cells<PAGES> {
        cells.rightward() | self.slanted(cells.lowered())
    }

    #[inline(always)]
    pub fn top_row<const PAGES: usize>(self) -> Cells<PAGES> {
        self.rows(1)
    }

    /// Every cell of the first `count` rows.
    #[inline(always)]
    pub fn rows<const PAGES: usize>(self, count: u8) -> Cells<PAGES> {
        let columns = |row| ((1_u32 << self.row_length(row)) - 1) as u16;
        Cells::striped(columns(0), columns(1)).above(count)
    }

    /// Adds the second neighbour to cells that have moved a row: a short row is set in, so its cell touches the same
    /// column and the next in the rows above and below.
    #[inline(always)]
    fn slanted<const PAGES: usize>(self, moved: Cells<PAGES>) -> Cells<PAGES> {
        let short_rows = if self.short_top { Cells::striped(u16::MAX, 0) } else { Cells::striped(0, u16::MAX) };
        moved | (moved.leftward() & short_rows) | (moved.rightward() - short_rows)
    }
}
