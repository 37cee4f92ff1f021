//! A game in progress.

use std::fmt;
use std::str::FromStr;

use tilefair_core::{BadMove, Cell, Chance, Game, Revision, Sink, Status};

use crate::{Board, SIZE, Setup};

const POINTS_A_LAMP: i64 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lights {
    pub board: Board,
    pub moves_left: Option<u32>,
    pub moves_made: u32,
    score: i64,
    revision: Revision,
}

/// A tap on a lamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub Cell);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Switched(Cell),
    Scored(i64),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is off the board")]
pub struct OffBoard(Cell);

impl Lights {
    /// Revision 1 pays for each lamp put out, so tapping one lamp for ever pays for ever. Revision 2 takes the points
    /// back for each lamp lit, and one more for the move.
    fn points(&self, put_out: i64, lit: i64) -> i64 {
        match self.revision {
            Revision::FIRST => POINTS_A_LAMP * put_out,
            _ => POINTS_A_LAMP * (put_out - lit) - 1,
        }
    }
}

impl Game for Lights {
    const NAME: &str = "lights";
    const REVISION: Revision = Revision(2);

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = OffBoard;

    fn start(setup: &Setup, _: &mut Chance) -> Lights {
        Lights { board: setup.board, moves_left: setup.moves, moves_made: 0, score: 0, revision: setup.revision }
    }

    fn status(&self) -> Status {
        match (self.board.lit_count(), self.moves_left) {
            (0, _) => Status::Won,
            (_, Some(0)) => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> Option<i64> {
        Some(self.score)
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        moves.clear();
        moves.extend(SIZE.cells().map(Move).filter(|_| !self.status().has_ended()));
    }

    fn check(&self, Move(cell): Move) -> Result<Move, OffBoard> {
        if SIZE.contains(cell) { Ok(Move(cell)) } else { Err(OffBoard(cell)) }
    }

    fn apply<S: Sink<Event>>(&mut self, Move(cell): Move, _: &mut Chance, sink: &mut S) {
        let put_out = Board::reach(cell).filter(|&lamp| self.board.is_lit(lamp)).count() as i64;
        let points = self.points(put_out, Board::reach(cell).count() as i64 - put_out);
        self.board = self.board.tapped(cell);
        self.score += points;
        self.moves_made += 1;
        self.moves_left = self.moves_left.map(|left| left - 1);
        Board::reach(cell).for_each(|lamp| sink.emit(|| Event::Switched(lamp)));
        sink.emit(|| Event::Scored(points));
    }

    fn has_hidden_chance(&self) -> bool {
        false
    }

    fn rows(&self) -> Vec<String> {
        self.board.rows()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        Cell::parse(text).map(Move).ok_or(BadMove { examples: "b3" })
    }
}
