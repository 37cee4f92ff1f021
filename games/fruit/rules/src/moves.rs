//! Moves: their text, which are legal, and why the others are not.

use std::fmt;
use std::str::FromStr;

use tilefair_core::{BadMove, BoosterText, Cell};

use crate::board::Board;
use crate::booster::Booster;
use crate::cells::Cells;
use crate::obstacles::{Obstacle, Placement, obstacles_where};
use crate::tile::Occupant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Either order is the same move; the upper or left cell is listed first.
    Swap(Cell, Cell),
    /// Fires a power where it stands.
    Fire(Cell),
    Boost(Booster),
    TimeUp,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Swap(from, to) => write!(out, "{from}-{to}"),
            Move::Fire(cell) => write!(out, "{cell}"),
            Move::Boost(booster) => booster.text().fmt(out),
            Move::TimeUp => out.write_str("timeup"),
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        let time_up = text.eq_ignore_ascii_case("timeup").then_some(Move::TimeUp);
        let swap = || Cell::parse_pair(text).map(|(from, to)| Move::Swap(from, to));
        let boost = || BoosterText::parse(&text.to_ascii_lowercase()).and_then(Booster::from_text).map(Move::Boost);
        let found = time_up.or_else(swap).or_else(|| Cell::parse(text).map(Move::Fire)).or_else(boost);
        found.ok_or(BadMove { examples: "`c3-c4` to swap, or `c3` to fire a power" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    #[error("{0} and {1} do not share a side")]
    NotNeighbours(Cell, Cell),
    #[error("{0} is empty")]
    Empty(Cell),
    #[error("the fruit at {0} is held by a {cover}", cover = either(COVERS))]
    Covered(Cell),
    #[error("the {name} at {0} cannot be moved", name = .1.spec().name)]
    Fixed(Cell, Obstacle),
    #[error("that swap makes no match")]
    NoMatch,
    #[error("there is no power at {0} to fire")]
    NoPower(Cell),
    #[error("a booster at {0} would hit nothing")]
    NothingToHit(Cell),
    #[error("the fruit of this board cannot be shuffled")]
    NoShuffle,
    #[error("this level has no time limit")]
    NoClock,
}

const COVERS: &[Obstacle] = obstacles_where!(|spec| matches!(spec.placement, Placement::Cover { .. }));

fn either(obstacles: &[Obstacle]) -> String {
    obstacles.iter().map(|obstacle| obstacle.spec().name).collect::<Vec<_>>().join(" or ")
}

/// Every legal move on a board that holds no match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct MoveSet {
    fire: Cells,
    swap_right: Cells,
    swap_down: Cells,
}

impl MoveSet {
    #[inline]
    pub fn on(board: &Board) -> MoveSet {
        MoveSet { fire: board.powers(), swap_right: swaps(board, 1, 0), swap_down: swaps(board, 0, 1) }
    }

    #[inline]
    pub fn any(&self) -> bool {
        (self.fire | self.swap_right | self.swap_down).any()
    }

    /// Firings, then swaps across, then swaps down, each in reading order.
    #[inline]
    pub fn list(&self, moves: &mut Vec<Move>) {
        self.fire.for_each(|cell| moves.push(Move::Fire(cell)));
        self.swap_right.for_each(|cell| moves.push(Move::Swap(cell, Cell::new(cell.col + 1, cell.row))));
        self.swap_down.for_each(|cell| moves.push(Move::Swap(cell, Cell::new(cell.col, cell.row + 1))));
    }

    pub fn check_fire(&self, board: &Board, cell: Cell) -> Result<Move, Refusal> {
        check_exists(board, cell)?;
        self.fire.contains(cell).then_some(Move::Fire(cell)).ok_or(Refusal::NoPower(cell))
    }

    pub fn check_swap(&self, board: &Board, from: Cell, to: Cell) -> Result<Move, Refusal> {
        check_exists(board, from)?;
        check_exists(board, to)?;
        if !from.shares_side_with(to) {
            return Err(Refusal::NotNeighbours(from, to));
        }
        check_loose(board, from)?;
        check_loose(board, to)?;
        let legal = if from.row == to.row { self.swap_right } else { self.swap_down };
        legal.contains(from.min(to)).then_some(Move::Swap(from.min(to), from.max(to))).ok_or(Refusal::NoMatch)
    }
}

fn check_exists(board: &Board, cell: Cell) -> Result<(), Refusal> {
    board.cells().contains(cell).then_some(()).ok_or(Refusal::OffBoard(cell))
}

fn check_loose(board: &Board, cell: Cell) -> Result<(), Refusal> {
    if board.loose().contains(cell) {
        return Ok(());
    }
    Err(match board.tile(cell).occupant {
        Occupant::Empty => Refusal::Empty(cell),
        Occupant::Obstacle(stack) => Refusal::Fixed(cell, stack.obstacle),
        _ => Refusal::Covered(cell),
    })
}

/// The pieces that may be swapped with their neighbour in one direction: both are loose, and either is a power or
/// lands in a run.
#[inline(always)]
fn swaps(board: &Board, right: i32, down: i32) -> Cells {
    let goes = board.powers() | lands_in_run(board, right, down);
    let comes = board.powers() | lands_in_run(board, -right, -down);
    board.loose() & board.loose().seen_at(right, down) & (goes | comes.seen_at(right, down))
}

/// The fruit that one step in this direction would put in a run: with the two beyond, with two to one side, or
/// between one on each side.
#[inline(always)]
fn lands_in_run(board: &Board, right: i32, down: i32) -> Cells {
    let (side_right, side_down) = (down, right);
    let beyond = like_pair(board, (2 * right, 2 * down), (right, down));
    let (one_side, other_side) = ((right + side_right, down + side_down), (right - side_right, down - side_down));
    let between = like(board, one_side) & like(board, other_side);
    beyond
        | between
        | like_pair(board, one_side, (side_right, side_down))
        | like_pair(board, other_side, (-side_right, -side_down))
}

/// The fruit that are like the one at `offset`, which is in turn like its neighbour `onward`.
#[inline(always)]
fn like_pair(board: &Board, offset: (i32, i32), onward: (i32, i32)) -> Cells {
    like(board, offset) & like(board, onward).seen_at(offset.0, offset.1)
}

/// Opposite offsets share one comparison, so that all the moves on a board cost only six.
#[inline(always)]
fn like(board: &Board, (right, down): (i32, i32)) -> Cells {
    if down > 0 || down == 0 && right > 0 {
        board.alike(right, down)
    } else {
        board.alike(-right, -down).seen_at(right, down)
    }
}
