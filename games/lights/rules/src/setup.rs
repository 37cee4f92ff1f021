//! A level's keys.

use tilefair_core::{Chance, Fault, Keys, Revision, Value};

use crate::{Board, SIZE};

const SCRAMBLING_TAPS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub revision: Revision,
    pub board: Board,
    pub moves: Option<u32>,
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] = &["board", "moves"];

    fn read(keys: &Keys, revision: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        let moves = keys.number("moves", Keys::MOVES)?;
        let Some(grid) = keys.grid("board")? else { return Ok(Setup { revision, board: scrambled(chance), moves }) };
        grid.rectangle(SIZE.width..=SIZE.width, SIZE.height..=SIZE.height)?;
        let cells = grid.read("* .", |character| "*.".contains(character).then_some(character == '*'))?;
        let lit = cells.into_iter().filter_map(|(cell, is_lit)| is_lit.then_some(cell));
        match lit.fold(Board::default(), Board::switched) {
            board if board.lit_count() == 0 => Err(grid.fault("has no lit lamp")),
            board => Ok(Setup { revision, board, moves }),
        }
    }

    fn write(&self) -> Keys {
        let mut keys = Keys::new().with("board", Value::grid(&self.board.rows()));
        keys.put_some("moves", self.moves);
        keys
    }
}

/// The same taps put it out again, so it can be won. No odd number of taps leaves it dark.
fn scrambled(chance: &mut Chance) -> Board {
    let mut cells: Vec<_> = SIZE.cells().collect();
    chance.shuffle(&mut cells);
    cells.into_iter().take(SCRAMBLING_TAPS).fold(Board::default(), Board::tapped)
}
