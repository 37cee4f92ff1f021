//! A level's keys.

use std::ops::RangeInclusive;

use tilefair_core::{Chance, Fault, Grid, Keys, Mechanic, Named, Revision, Value};

use super::generate::{DEFAULT_HEIGHT, generate};
use super::{Angle, Board, Bubble, COLOURS, Layout, Shot};

const DEFAULT_WIDTH: u8 = 8;
const DEFAULT_COLOURS: u8 = 4;
const DEFAULT_MAX_ANGLE: u8 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Clear the board.
    #[default]
    Puzzle,
    /// Last as long as possible while new rows push in.
    Endless,
}

impl Named for Mode {
    const NAMES: &[(&str, Mode)] = &[("puzzle", Mode::Puzzle), ("endless", Mode::Endless)];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub board: Board,
    /// How many colours an endless game's new rows start with. A puzzle has only the colours on its board.
    pub colours: u8,
    /// The scripted first bubbles.
    pub shots: Vec<Shot>,
    /// In whole degrees.
    pub max_angle: u8,
    pub ceiling_every: Option<u32>,
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
}

impl Setup {
    pub const WIDTHS: RangeInclusive<u8> = 5..=Layout::MAX_WIDTH;
    pub const HEIGHTS: RangeInclusive<u8> = 1..=Layout::SAFE_ROWS;
    pub const MAX_ANGLES: RangeInclusive<u8> = 1..=(Angle::WIDEST.half_degrees() / 2) as u8;
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] =
        &["mode", "board", "width", "height", "colours", "shots", "max_angle", "ceiling_every", "moves", "seconds"];

    fn read(keys: &Keys, _: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        let mode = keys.choice("mode")?.unwrap_or_default();
        let (width, height) = (keys.number("width", Setup::WIDTHS)?, keys.number("height", Setup::HEIGHTS)?);
        let stated_colours = keys.number("colours", 1..=COLOURS.len() as u8)?;
        let colours = stated_colours.unwrap_or(DEFAULT_COLOURS);
        let board = match keys.grid("board")? {
            Some(grid) => {
                let board = read_board(&grid)?;
                check_size(keys, width, height, &grid, &board)?;
                check_colours(keys, stated_colours.filter(|_| mode == Mode::Puzzle), &board)?;
                board
            }
            None => generate(width.unwrap_or(DEFAULT_WIDTH), height.unwrap_or(DEFAULT_HEIGHT), colours, chance),
        };
        Ok(Setup {
            mode,
            board,
            colours: if mode == Mode::Endless { colours } else { DEFAULT_COLOURS },
            shots: read_shots(keys)?,
            max_angle: keys.number("max_angle", Setup::MAX_ANGLES)?.unwrap_or(DEFAULT_MAX_ANGLE),
            ceiling_every: keys.number("ceiling_every", Keys::MOVES)?,
            moves: keys.number("moves", Keys::MOVES)?,
            seconds: keys.number("seconds", Keys::SECONDS)?,
        })
    }

    fn write(&self) -> Keys {
        let shots: String = self.shots.iter().map(|shot| shot.letter()).collect();
        let mut keys = Keys::default();
        keys.put("mode", self.mode.name());
        keys.put_some("colours", (self.colours != DEFAULT_COLOURS).then_some(self.colours));
        keys.put_some("moves", self.moves);
        keys.put_some("seconds", self.seconds);
        keys.put_some("max_angle", (self.max_angle != DEFAULT_MAX_ANGLE).then_some(self.max_angle));
        keys.put_some("ceiling_every", self.ceiling_every);
        keys.put_some("shots", (!shots.is_empty()).then_some(shots));
        keys.put("board", write_board(&self.board));
        keys
    }

    fn mechanics(&self) -> Vec<Mechanic> {
        let holds = |bubble| !self.board.holding(bubble).is_empty();
        Mechanic::those_used([
            (self.mode.name(), true),
            ("stone", holds(Bubble::Stone)),
            ("bomb", holds(Bubble::Bomb)),
            ("rainbow", self.shots.contains(&Shot::Rainbow)),
            ("ceiling", self.ceiling_every.is_some()),
        ])
    }

    fn script(&self) -> Vec<u8> {
        self.shots.iter().map(|shot| shot.letter() as u8).collect()
    }
}

fn read_board(grid: &Grid) -> Result<Board, Fault> {
    let mut board = Board::empty(check_shape(grid)?);
    let meaning = |letter| if letter == '.' { Some(None) } else { Bubble::from_letter(letter).map(Some) };
    for (cell, bubble) in grid.read("R G B Y P O C W # @ .", meaning)? {
        if let Some(bubble) = bubble {
            board.put(cell, bubble);
        }
    }
    let loose = board.loose();
    if let Some(cell) = loose.first() {
        let complaint = "hangs from nothing: every bubble needs a chain to the ceiling";
        return Err(grid.fault_at(cell, complaint).on_cells(loose.iter()));
    }
    if board.coloured().is_empty() {
        return Err(grid.fault("has no coloured bubble"));
    }
    Ok(board)
}

/// Gives the width of a grid whose rows are long and short by turns. Empty rows at the bottom are not counted.
fn check_shape(grid: &Grid) -> Result<u8, Fault> {
    let top = grid.rows().first().ok_or_else(|| grid.fault("has no rows"))?;
    let width = grid.within(top.characters.len(), Setup::WIDTHS, "columns")?;
    let lowest = grid.rows().iter().rposition(|row| row.characters.iter().any(|&letter| letter != '.'));
    grid.within(lowest.unwrap_or(0) + 1, Setup::HEIGHTS, "rows")?;
    for (index, row) in grid.rows().iter().enumerate() {
        let (length, wanted) = (row.characters.len(), usize::from(width) - index % 2);
        if length != wanted {
            let turns = format!("rows have {width} and {} cells by turns", width - 1);
            let cause = format!("row {} of `board` has {length} cells, but must have {wanted}: {turns}", index + 1);
            return Err(Fault::new(row.line, cause));
        }
    }
    Ok(width)
}

fn check_size(keys: &Keys, width: Option<u8>, height: Option<u8>, grid: &Grid, board: &Board) -> Result<(), Fault> {
    let (columns, rows) = (board.layout().width, grid.rows().len());
    if let Some(width) = width.filter(|&width| width != columns) {
        return Err(keys.fault("width", &format!("is {width}, but the top row of `board` has {columns} cells")));
    }
    match height.filter(|&height| usize::from(height) != rows && height != board.occupied().height()) {
        Some(height) => Err(keys.fault("height", &format!("is {height}, but `board` has {rows} rows"))),
        None => Ok(()),
    }
}

fn check_colours(keys: &Keys, stated: Option<u8>, board: &Board) -> Result<(), Fault> {
    let found = board.colours().len();
    match stated.filter(|&stated| usize::from(stated) < found) {
        Some(stated) => Err(keys.fault("colours", &format!("is {stated}, but `board` has {found} colours"))),
        None => Ok(()),
    }
}

fn read_shots(keys: &Keys) -> Result<Vec<Shot>, Fault> {
    let letters = keys.text("shots")?.unwrap_or_default().chars().filter(|letter| !letter.is_whitespace());
    let read = |letter: char| {
        Shot::from_letter(letter).ok_or_else(|| {
            let found = Fault::quote(&letter.to_string());
            keys.fault("shots", &format!("holds {found}, which is not one of R G B Y P O C W *"))
        })
    };
    letters.map(read).collect()
}

/// The board as a grid whose short rows are set in.
fn write_board(board: &Board) -> Value {
    let Value::Lines(text, line) = Value::grid(&board.rows()) else { unreachable!("a grid is lines of text") };
    let rows = text.split_inclusive('\n').zip(["", " "].into_iter().cycle());
    Value::Lines(rows.flat_map(|(row, inset)| [inset, row]).collect(), line)
}
