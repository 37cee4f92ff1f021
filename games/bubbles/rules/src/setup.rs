//! A level's keys.

use std::ops::RangeInclusive;

use tilefair_core::{Chance, Fault, Grid, Keys, Mechanic, Named, Revision, Value};

use super::generate::{DEFAULT_HEIGHT, generate_whole};
use super::{Angle, Bubble, COLOURS, Layout, Shot, WholeBoard, cover, tall};

const DEFAULT_WIDTH: u8 = 8;
const DEFAULT_COLOURS: u8 = 4;
const DEFAULT_MAX_ANGLE: u8 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Free the fireflies or, if there are none, clear the board.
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
    pub board: WholeBoard,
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
    pub const HEIGHTS: RangeInclusive<u8> = 1..=tall::MOST_ROWS;
    pub const MAX_ANGLES: RangeInclusive<u8> = 1..=(Angle::WIDEST.half_degrees() / 2) as u8;
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] = &[
        "mode",
        "board",
        "cover",
        "width",
        "height",
        "colours",
        "shots",
        "max_angle",
        "ceiling_every",
        "moves",
        "seconds",
    ];

    fn read(keys: &Keys, _: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        let mode = keys.choice("mode")?.unwrap_or_default();
        let (width, height) = (keys.number("width", Setup::WIDTHS)?, keys.number("height", Setup::HEIGHTS)?);
        let stated_colours = keys.number("colours", 1..=COLOURS.len() as u8)?;
        let colours = stated_colours.unwrap_or(DEFAULT_COLOURS);
        let board = match keys.grid("board")? {
            Some(grid) => {
                let mut board = read_board(&grid)?;
                read_cover(keys, mode, &mut board)?;
                check_size(keys, width, height, &grid, &board)?;
                check_colours(keys, stated_colours.filter(|_| mode == Mode::Puzzle), &board)?;
                board
            }
            None if keys.get("cover").is_some() => return Err(keys.fault("cover", "needs a `board` to lie on")),
            None => generate_whole(width.unwrap_or(DEFAULT_WIDTH), height.unwrap_or(DEFAULT_HEIGHT), colours, chance),
        };
        check_tall(keys, mode, &board)?;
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
        keys.put("board", write_grid(&self.board.rows()));
        keys.put_some("cover", (!self.board.covered().is_empty()).then(|| write_grid(&self.board.cover_rows())));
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
            ("firefly", !self.board.fireflies().is_empty()),
            ("cage", !self.board.cages().is_empty()),
            ("chameleon", !self.board.chameleons().is_empty()),
            ("tall", self.board.is_tall()),
        ])
    }

    fn script(&self) -> Vec<u8> {
        self.shots.iter().map(|shot| shot.letter() as u8).collect()
    }
}

fn read_board(grid: &Grid) -> Result<WholeBoard, Fault> {
    let mut board = WholeBoard::empty(check_shape(grid)?);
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
    if let Some(cell) = board.stone_that_pins_the_view().filter(|_| board.is_tall()) {
        return Err(grid.fault_at(cell, "is a stone that can never fall, so the view could never reach the ceiling"));
    }
    Ok(board)
}

fn read_cover(keys: &Keys, mode: Mode, board: &mut WholeBoard) -> Result<(), Fault> {
    let Some(grid) = keys.grid("cover")? else { return Ok(()) };
    check_rows(&grid, "cover", board.layout().width)?;
    cover::read(&grid, board)?;
    match board.fireflies().first().filter(|_| mode == Mode::Endless) {
        Some(cell) => Err(grid.fault_at(cell, "is a firefly, but an endless game cannot be won")),
        None => Ok(()),
    }
}

/// Both would move a ceiling that is out of sight.
fn check_tall(keys: &Keys, mode: Mode, board: &WholeBoard) -> Result<(), Fault> {
    let clashes = [("mode", mode == Mode::Endless), ("ceiling_every", keys.get("ceiling_every").is_some())];
    let Some((key, _)) = clashes.into_iter().find(|&(_, clashes)| clashes && board.is_tall()) else { return Ok(()) };
    let (rows, most) = (board.occupied().height(), Layout::SAFE_ROWS);
    Err(keys.fault(key, &format!("does not suit a tall board: this one has {rows} rows, and the limit is then {most}")))
}

/// Gives the width of a grid whose rows are long and short by turns. Empty rows at the bottom are not counted.
fn check_shape(grid: &Grid) -> Result<u8, Fault> {
    let top = grid.rows().first().ok_or_else(|| grid.fault("has no rows"))?;
    let width = grid.within(top.characters.len(), Setup::WIDTHS, "columns")?;
    let lowest = grid.rows().iter().rposition(|row| row.characters.iter().any(|&letter| letter != '.'));
    grid.within(lowest.unwrap_or(0) + 1, Setup::HEIGHTS, "rows")?;
    check_rows(grid, "board", width)?;
    Ok(width)
}

fn check_rows(grid: &Grid, name: &str, width: u8) -> Result<(), Fault> {
    for (index, row) in grid.rows().iter().enumerate() {
        let (length, wanted) = (row.characters.len(), usize::from(width) - index % 2);
        if length != wanted {
            let turns = format!("rows have {width} and {} cells by turns", width - 1);
            let cause = format!("row {} of `{name}` has {length} cells, but must have {wanted}: {turns}", index + 1);
            return Err(Fault::new(row.line, cause));
        }
    }
    Ok(())
}

fn check_size(
    keys: &Keys,
    width: Option<u8>,
    height: Option<u8>,
    grid: &Grid,
    board: &WholeBoard,
) -> Result<(), Fault> {
    let (columns, rows) = (board.layout().width, grid.rows().len());
    if let Some(width) = width.filter(|&width| width != columns) {
        return Err(keys.fault("width", &format!("is {width}, but the top row of `board` has {columns} cells")));
    }
    match height.filter(|&height| usize::from(height) != rows && height != board.occupied().height()) {
        Some(height) => Err(keys.fault("height", &format!("is {height}, but `board` has {rows} rows"))),
        None => Ok(()),
    }
}

fn check_colours(keys: &Keys, stated: Option<u8>, board: &WholeBoard) -> Result<(), Fault> {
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

/// A grid whose short rows are set in.
fn write_grid(rows: &[String]) -> Value {
    let Value::Lines(text, line) = Value::grid(rows) else { unreachable!("a grid is lines of text") };
    let rows = text.split_inclusive('\n').zip(["", " "].into_iter().cycle());
    Value::Lines(rows.flat_map(|(row, inset)| [inset, row]).collect(), line)
}
