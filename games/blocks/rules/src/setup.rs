//! A level's keys.

use tilefair_core::{Chance, Fault, Grid, Item, Keys, Mechanic, Named, Revision, Value};

use super::fuse::FuseCounts;
use super::{Block, Board, Cells, Goal, Goals, Pose, SIZE, generate};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Helpful hands at first, and always hands that can be placed.
    #[default]
    Classic,
    /// Any hand that can be placed.
    Hard,
    /// Meet every goal, with hands as in `Hard`.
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
    pub goals: Goals,
    /// The scripted first hands.
    pub hands: Vec<[Pose; 3]>,
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
}

impl tilefair_core::Setup for Setup {
    const KEYS: &[&str] = &["mode", "board", "width", "height", "hands", "moves", "seconds", "fuses", "goals"];

    fn read(keys: &Keys, _: Revision, chance: &mut Chance) -> Result<Setup, Fault> {
        let mode = keys.choice("mode")?.unwrap_or_default();
        for (name, side) in [("width", SIZE.width), ("height", SIZE.height)] {
            keys.number(name, side..=side).map_err(|_| keys.fault(name, "must be 8: the board is always 8 by 8"))?;
        }
        let mut board = match keys.grid("board")? {
            Some(grid) => read_board(&grid, mode)?,
            None if mode == Mode::Puzzle => generate::puzzle(chance),
            None => Board::EMPTY,
        };
        if let Some(table) = keys.table("fuses")? {
            let is_on_board = |fuse| board.fuses().iter().any(|cell| board.get(cell) == Some(Block::Fuse(fuse)));
            board.fuse_counts = FuseCounts::read(table, is_on_board)?;
        }
        Ok(Setup {
            mode,
            goals: read_goals(keys, mode, &board)?,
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
        for (name, table) in [("fuses", self.board.fuse_counts.write()), ("goals", self.goals.write())] {
            keys.put_some(name, (!table.is_empty()).then_some(table));
        }
        keys
    }

    fn mechanics(&self) -> Vec<Mechanic> {
        let obstacles = [("crate", self.board.crates()), ("gap", self.board.gaps()), ("fuse", self.board.fuses())];
        let obstacles = obstacles.map(|(name, cells)| (name, !cells.is_empty()));
        let goals = Goal::COUNTED.map(|goal| (goal.name(), self.goals.has(goal)));
        Mechanic::those_used([(self.mode.name(), true)].into_iter().chain(obstacles).chain(goals))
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
    let meaning = |letter| {
        Some(letter).filter(|&letter| matches!(letter, '.' | Board::GAP) || Block::from_letter(letter).is_some())
    };
    let mut board = Board::EMPTY;
    for (cell, letter) in grid.read("R G B Y P O C W M # * = - 1 2 3 4 ~ .", meaning)? {
        match Block::from_letter(letter) {
            Some(block) => board.fill(Cells::only(cell), block),
            None if letter == Board::GAP => board.cut_out(Cells::only(cell)),
            None => {}
        }
    }
    if (!board.gaps()).is_empty() {
        return Err(grid.fault("is all gaps (`~`), so no piece can be placed"));
    }
    check_no_line_is_full(grid, &board)?;
    match board.gems().iter().next() {
        Some(gem) if mode != Mode::Puzzle => Err(grid.fault_at(gem, "is a gem, which needs `mode = \"puzzle\"`")),
        _ => Ok(board),
    }
}

fn read_goals(keys: &Keys, mode: Mode, board: &Board) -> Result<Goals, Fault> {
    let goals = keys.table("goals")?.map_or(Ok(Goals::gems_of(board)), |table| Goals::read(table, board))?;
    match (mode, goals.is_empty()) {
        (Mode::Puzzle, true) => {
            Err(keys.fault("board", "has no gem (`*`), so the puzzle has nothing to win; add one, or `goals`"))
        }
        (Mode::Puzzle, false) | (_, true) => Ok(goals),
        (_, false) => Err(keys.fault("goals", "needs `mode = \"puzzle\"`")),
    }
}

fn check_no_line_is_full(grid: &Grid, board: &Board) -> Result<(), Fault> {
    let full = board.occupancy().full_lines();
    let blocks = full.cells() - board.gaps();
    let in_row = full.rows().next().and_then(|row| Some((blocks.iter().find(|cell| cell.row == row)?, "row")));
    let in_column =
        || full.columns().next().and_then(|col| Some((blocks.iter().find(|cell| cell.col == col)?, "column")));
    match in_row.or_else(in_column) {
        Some((cell, line)) => {
            Err(grid.fault_at(cell, &format!("starts a {line} that is already full")).on_cells(blocks.iter()))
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
