//! A game cut down to what pops can change, for searching.

use crate::rules::board::{Board, Cells, Spot};
use crate::rules::{Mode, Scoring, Stars};
use tilefair_core::{Colour, Game, Size};

/// What stays the same throughout a search.
#[derive(Clone, Copy)]
pub struct Puzzle {
    pub size: Size,
    pub mode: Mode,
    pub scoring: Scoring,
    /// The combo at the start of the search.
    pub combo: u32,
    pub moves: Option<u32>,
    pub target: Option<i64>,
}

impl Puzzle {
    pub fn of(game: &Stars) -> Puzzle {
        let (size, mode, scoring) = (game.size(), game.mode(), game.scoring());
        Puzzle { size, mode, scoring, combo: game.combo(), moves: game.moves_left(), target: game.target() }
    }

    /// How the game comes out if it ends with this tally, given whether a group is left.
    #[inline(always)]
    pub fn outcome(&self, tally: &Tally, has_group: bool) -> Option<LineEnd> {
        let reaches = |score| self.target.is_some_and(|target| score >= target);
        if has_group && self.moves != Some(tally.pops.into()) && !reaches(tally.score) {
            return None;
        }
        let score = tally.score + self.scoring.reckoning(&tally.counts.map(u32::from), reaches(tally.score));
        let won = reaches(score) || (self.mode == Mode::Clear && tally.stars == 0);
        Some(LineEnd { won, score })
    }

    /// Tells apart two ways to one board whose futures differ because of the number of pops made.
    #[inline(always)]
    pub fn tempo(&self, tally: &Tally) -> u32 {
        match (self.moves, self.scoring) {
            (None, Scoring::Burst) => u32::from(tally.pops).min(Scoring::BURST_COMBO_CAP),
            (None, scoring) if !scoring.has_combo() => 0,
            _ => tally.pops.into(),
        }
    }
}

/// The end of a line. The better is the greater; a game played for score never counts as won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineEnd {
    pub won: bool,
    pub score: i64,
}

/// The figures of a position.
#[derive(Clone, Copy)]
pub struct Tally {
    pub score: i64,
    pub counts: [u16; Colour::ALL.len()],
    pub stars: u16,
    /// Since the start of the search.
    pub pops: u16,
}

impl Tally {
    /// Whether some colour is down to one star, so that the board can never be emptied.
    #[inline(always)]
    pub fn has_last_star(&self) -> bool {
        self.counts.iter().fold(false, |found, &stars| found | (stars == 1))
    }
}

#[derive(Clone, Copy)]
pub struct Position<C> {
    pub board: Board<C>,
    pub tally: Tally,
}

impl<C: Cells> Position<C> {
    pub fn of(game: &Stars) -> Position<C> {
        let board = game.board::<C>();
        let counts = board.counts().map(|count| count as u16);
        let score = game.score().unwrap_or(0);
        Position { board, tally: Tally { score, counts, stars: counts.iter().sum(), pops: 0 } }
    }

    #[inline(always)]
    pub fn after_tap(&self, tap: Spot, puzzle: &Puzzle) -> Position<C> {
        let group = self.board.links().group_at(tap);
        Position { board: self.board_without(group), tally: self.tally_without(group, tap, puzzle) }
    }

    #[inline(always)]
    pub fn board_without(&self, group: C) -> Board<C> {
        let mut board = self.board;
        board.remove(group);
        board
    }

    #[inline(always)]
    pub fn tally_without(&self, group: C, tap: Spot, puzzle: &Puzzle) -> Tally {
        let (mut tally, stars) = (self.tally, group.count());
        tally.score += puzzle.scoring.pop(stars, puzzle.combo + u32::from(tally.pops));
        tally.counts[self.board.colour_at(tap).map_or(0, Colour::index)] -= stars as u16;
        tally.stars -= stars as u16;
        tally.pops += 1;
        tally
    }
}
