//! A level's keys.

use tilefair_core::{Cell, Chance, Fault, Grid, Item, Keys, Mechanic, Named, Revision, Value};

use super::{Block, Board, Cells, Lines, Pose, SIZE, generate};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Helpful hands at first, and always hands that can be placed.
    #[default]
    Classic,
    /// Any hand that can be placed.
    Hard,
    /// Clear every gem, with hands as in `Hard`.
    Puzzle,
    /// Any hand at all.
    Pure,
}

impl Named for Mode {
    const NAMES: &[(&str, Mode)] =
        &[("classic", Mode::Classic), ("hard", Mode::Hard), ("puzzle", Mode::Puzzle), ("pure", Mode::Pure)];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub board: Board,
    /// The scripted first hands.
    pub hands: Vec<[Pose; 3]>,
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] = &["mode", "board", "width", "height", "hands", "moves", "seconds"];

    fn read(keys: &Keys, _: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        let mode = keys.choice("mode")?.unwrap_or_default();
        for (name, side) in [("width", SIZE.width), ("height", SIZE.height)] {
            keys.number(name, side..=side).map_err(|_| keys.fault(name, "must be 8: the board is always 8 by 8"))?;
        }
        let board = match keys.grid("board")? {
            Some(grid) => read_board(&grid, mode)?,
            None if mode == Mode::Puzzle => generate::puzzle(chance),
            None => Board::EMPTY,
        };
        Ok(Setup {
            mode,
            board,
            hands: keys.list("hands")?.unwrap_or_default().iter().map(read_hand).collect::<Result<_, _>>()?,
            moves: keys.number("moves", Keys::MOVES)?,
            seconds: keys.number("seconds", Keys::SECONDS)?,
        })
    }

    fn write(&self) -> Keys {
        let hands = self.hands.iter().map(|hand| Value::list(hand.map(|pose| pose.to_string())));
        let mut keys = Keys::default();
        keys.put("mode", self.mode.name());
        keys.put_some("moves", self.moves);
        keys.put_some("seconds", self.seconds);
        keys.put_some("hands", (!self.hands.is_empty()).then(|| Value::list(hands)));
        keys.put("board", Value::grid(&self.board.rows()));
        keys
    }

    fn mechanics(&self) -> Vec<Mechanic> {
        vec![Mechanic(self.mode.name())]
    }

    fn script(&self) -> Vec<u8> {
        self.hands.as_flattened().iter().map(|pose| pose.index() as u8).collect()
    }
}

/// The next hand of the level's script, while it lasts.
pub(super) fn scripted_hand(chance: &mut Chance) -> Option<[Pose; 3]> {
    let mut pose = || Pose::ALL.get(usize::from(chance.scripted()?)).copied();
    Some([pose()?, pose()?, pose()?])
}

fn read_board(grid: &Grid, mode: Mode) -> Result<Board, Fault> {
    grid.rectangle(SIZE.width..=SIZE.width, SIZE.height..=SIZE.height)?;
    let meaning = |letter| if letter == '.' { Some(None) } else { Block::from_letter(letter).map(Some) };
    let mut board = Board::EMPTY;
    for (cell, block) in grid.read("R G B Y P O C W M # * .", meaning)? {
        if let Some(block) = block {
            board.fill(Cells::only(cell), block);
        }
    }
    check_no_line_is_full(grid, &board)?;
    match (mode, board.gems().iter().next()) {
        (Mode::Puzzle, None) => Err(grid.fault("has no gem (`*`), so the puzzle has nothing to win")),
        (Mode::Puzzle, Some(_)) | (_, None) => Ok(board),
        (_, Some(gem)) => Err(grid.fault_at(gem, "is a gem, which needs `mode = \"puzzle\"`")),
    }
}

fn check_no_line_is_full(grid: &Grid, board: &Board) -> Result<(), Fault> {
    let full = Lines::full(board.filled());
    let rows = full.rows().map(|row| (Cell::new(0, row), "row"));
    match rows.chain(full.columns().map(|col| (Cell::new(col, 0), "column"))).next() {
        Some((cell, line)) => {
            Err(grid.fault_at(cell, &format!("starts a {line} that is already full")).on_cells(full.cells().iter()))
        }
        None => Ok(()),
    }
}

fn read_hand(hand: &Item) -> Result<[Pose; 3], Fault> {
    let Value::List(pieces) = &hand.value else {
        return Err(hand.fault("hands", "must be a list of hands, such as [[\"#\", \"##\", \"#/#\"]]"));
    };
    match pieces.as_slice() {
        [first, second, third] => Ok([read_pose(first)?, read_pose(second)?, read_pose(third)?]),
        _ => Err(hand.fault("hands", &format!("has a hand of {} pieces, but each must have 3", pieces.len()))),
    }
}

fn read_pose(piece: &Item) -> Result<Pose, Fault> {
    let text = piece.text("hands")?;
    Pose::parse(text).ok_or_else(|| {
        let advice = "a piece is written row by row, such as `##/#.`";
        piece.fault("hands", &format!("holds {}, which is not one of the 41 pieces; {advice}", Fault::quote(text)))
    })
}
