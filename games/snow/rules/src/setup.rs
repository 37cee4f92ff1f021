//! A level's keys.

use std::ops::RangeInclusive;

use tilefair_core::{Chance, Fault, Grid, Keys, Mechanic, Named, Revision, Size, Value};

use super::{Board, Mode, Par, Tile, boulder, cabin, generate, thin_ice};

const DEFAULT_SIDE: u8 = 7;
const HIGHEST_PAR: u32 = 999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub board: Board,
    /// `None` on a written board that states none.
    pub par: Option<Par>,
}

impl Setup {
    /// The limits on a board's width and on its height.
    pub const SIDES: RangeInclusive<u8> = 5..=10;

    fn generated(keys: &Keys, mode: Mode, chance: &mut Chance) -> Result<Setup, Fault> {
        if keys.flag("proved")? == Some(true) {
            return Err(keys.fault("proved", "needs a written `board`, as a generated one has no proof yet"));
        }
        if keys.get("floor").is_some() {
            return Err(keys.fault("floor", "needs a written `board` to lie under"));
        }
        let side = |name| keys.number(name, Setup::SIDES).map(|side| side.unwrap_or(DEFAULT_SIDE));
        let size = Size::new(side("width")?, side("height")?);
        let asked = keys.number("par", 1..=HIGHEST_PAR)?.unwrap_or(default_par(size));
        let (board, moves) = generate::board(size, mode, asked, chance);
        Ok(Setup { mode, board, par: Some(Par { moves, proved: false }) })
    }

    fn written(keys: &Keys, mode: Mode, grid: &Grid) -> Result<Setup, Fault> {
        let mut board = read_board(grid)?;
        if let Some(floor) = keys.grid("floor")? {
            board = board.with_thin_ice(thin_ice::read(&floor, &board)?);
        }
        if !board.is_plain() {
            boulder::check(&board, mode, grid)?;
            thin_ice::check_room(&board, mode, grid)?;
            cabin::check(&board, mode, grid)?;
        }
        for (name, side, unit) in [("width", board.size().width, "columns"), ("height", board.size().height, "rows")] {
            if let Some(stated) = keys.number(name, Setup::SIDES)?.filter(|&stated| stated != side) {
                return Err(keys.fault(name, &format!("is {stated}, but `board` has {side} {unit}")));
            }
        }
        Ok(Setup { mode, board, par: read_par(keys, &board)? })
    }
}

/// A little over half as many swaps as there are lanterns.
fn default_par(size: Size) -> u32 {
    u32::from(size.width + size.height) / 2 - 2
}

fn read_board(grid: &Grid) -> Result<Board, Fault> {
    let size = grid.rectangle(Setup::SIDES, Setup::SIDES)?;
    let board = Board::new(size, grid.read("* A B C # H", Tile::from_character)?);
    match (board.lanterns().len(), board.inner().len()) {
        (0, _) => Err(grid.fault("has no lantern (`*`)")),
        (lanterns, room) if lanterns > room => {
            Err(grid.fault(&format!("has {lanterns} lanterns, but only {room} cells inside its outer ring")))
        }
        _ => Ok(board),
    }
}

fn read_par(keys: &Keys, board: &Board) -> Result<Option<Par>, Fault> {
    let proved = keys.flag("proved")?.unwrap_or(false);
    match keys.number("par", 0..=HIGHEST_PAR)? {
        None if proved => Err(keys.fault("proved", "needs a `par` to speak of")),
        Some(0) if !board.is_solved() => Err(keys.fault("par", "is 0, but `board` is not yet solved")),
        moves => Ok(moves.map(|moves| Par { moves, proved })),
    }
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] = &["mode", "width", "height", "par", "proved", "board", "floor"];

    fn read(keys: &Keys, _: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        let mode = keys.choice("mode")?.unwrap_or_default();
        match keys.grid("board")? {
            Some(grid) => Setup::written(keys, mode, &grid),
            None => Setup::generated(keys, mode, chance),
        }
    }

    fn write(&self) -> Keys {
        let mut keys = Keys::default();
        keys.put("mode", self.mode.name());
        keys.put_some("par", self.par.map(|par| par.moves));
        keys.put_some("proved", self.par.is_some_and(|par| par.proved).then_some(true));
        keys.put("board", Value::grid(&self.board.rows()));
        keys.put_some("floor", self.board.floor_rows().map(|rows| Value::grid(&rows)));
        keys
    }

    fn mechanics(&self) -> Vec<Mechanic> {
        let obstacles = [boulder::mechanic, cabin::mechanic, thin_ice::mechanic].map(|used_in| used_in(&self.board));
        [Mechanic(self.mode.name())].into_iter().chain(obstacles.into_iter().flatten()).collect()
    }

    fn generation_cost(keys: &Keys) -> Result<u64, Fault> {
        const LONGEST_SCRAMBLE: u64 = 40;
        if keys.get("board").is_some() {
            return Ok(0);
        }
        let side = |name| keys.number(name, Setup::SIDES).map(|side| u64::from(side.unwrap_or(7)));
        Ok(side("width")? * side("height")? * keys.number("par", 0..=u64::MAX)?.unwrap_or(5).min(LONGEST_SCRAMBLE) / 4)
    }
}
