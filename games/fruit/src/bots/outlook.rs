//! How good a position is, in thousandths of a move saved.

use crate::rules::{Cells, Fruit, Goal, GridKey, HitBy, Obstacle, Power};
use tilefair_core::{Game, Status};

use super::effort::{hits_needed, in_the_way};

const MOVE: i64 = 1_000;
const WIN: i64 = 6 * MOVE;
const DEAD_END: i64 = -6 * MOVE;

/// Roughly what strong play gains in a move.
#[derive(Clone, Copy)]
struct Pace {
    fruit_of_one_colour: i64,
    points: i64,
    /// How much of its usual worth a power has. With few colours they are easily had, and cascades clear as much.
    power_percent: i64,
}

/// With three, four, five and six colours.
const PACE: [Pace; 4] = [
    Pace { fruit_of_one_colour: 16, points: 2_000, power_percent: 20 },
    Pace { fruit_of_one_colour: 8, points: 800, power_percent: 55 },
    Pace { fruit_of_one_colour: 4, points: 400, power_percent: 100 },
    Pace { fruit_of_one_colour: 3, points: 200, power_percent: 100 },
];
/// Points that no goal asks for still show a lively board, so they count for this percentage.
const SPARE_POINTS_PERCENT: i64 = 35;

const LAYER: i64 = 450;
/// More for an obstacle that few matches pass: on a side or the bottom, on the top, or away from its fellows.
const ON_EDGE: i64 = 580;
const ON_TOP: i64 = 290;
const ALONE: i64 = 450;
/// More for an obstacle that most matches beside it leave whole.
const CHOOSY: i64 = 500;
/// For each cell beneath a coconut.
const IN_THE_WAY: i64 = 420;
/// An obstacle above the floor is in the way even where no goal names it.
const CLUTTER: i64 = 120;
/// With fewer moves left than this, powers and room are worth less, as they may never be used.
const MOVES_TO_CASH_IN: u32 = 3;

fn worth(power: Power) -> i64 {
    match power {
        Power::Wind | Power::Water => 350,
        Power::Volcano => 550,
        Power::Solar | Power::Earth => 1_300,
    }
}

/// Judges the positions that follow one position.
pub(super) struct Outlook {
    goals: Vec<Goal>,
    pace: Pace,
    sides: Cells,
    bottom: Cells,
    top: Cells,
    score_now: i64,
    moves_left_now: u32,
}

impl Outlook {
    pub fn new(game: &Fruit, moves_left: u32) -> Outlook {
        let cells = game.board().cells();
        Outlook {
            goals: game.rules().goals.iter().collect(),
            pace: PACE[usize::from(game.rules().colours) - 3],
            sides: cells - (cells.seen_at(1, 0) & cells.seen_at(-1, 0)),
            bottom: cells - cells.seen_at(0, 1),
            top: cells - cells.seen_at(0, -1),
            score_now: game.score().unwrap_or(0),
            moves_left_now: moves_left,
        }
    }

    /// Roughly what strong play scores in a move.
    pub fn points_a_move(&self) -> i64 {
        self.pace.points
    }

    /// The moves that will remain after so many more.
    pub fn moves_left(&self, moves_ahead: u32) -> u32 {
        self.moves_left_now.saturating_sub(moves_ahead)
    }

    pub fn value(&self, game: &Fruit, moves_ahead: u32) -> i64 {
        let earned = (game.score().unwrap_or(0) - self.score_now) * MOVE / self.pace.points;
        let promise = self.promise(game, self.moves_left(moves_ahead));
        if self.goals.is_empty() {
            return earned + promise;
        }
        match self.work_left(game) {
            None => WIN - i64::from(moves_ahead) * MOVE,
            Some(work) => (earned * SPARE_POINTS_PERCENT / 100 + promise - work).min(WIN / 3),
        }
    }

    /// `None` once every goal is met. Goals advance together, so all but the farthest count for half.
    pub fn work_left(&self, game: &Fruit) -> Option<i64> {
        let (mut sum, mut most) = (0, None);
        for &goal in &self.goals {
            let left = game.left(goal);
            let work = match goal {
                _ if left == 0 => continue,
                Goal::Collect(_) => left * MOVE / self.pace.fruit_of_one_colour,
                Goal::Clear(obstacle) => hits_needed(game, obstacle) * LAYER + self.awkwardness(game, obstacle),
                Goal::Pearls => left * LAYER,
                Goal::Score => left * MOVE / self.pace.points,
            };
            (sum, most) = (sum + work, most.max(Some(work)));
        }
        most.map(|most| (sum + most) / 2)
    }

    fn awkwardness(&self, game: &Fruit, obstacle: Obstacle) -> i64 {
        let (spec, cells) = (obstacle.spec(), game.board().first_cells(obstacle));
        let choosy = match (spec.hit_by, spec.grid()) {
            (HitBy::Nothing, _) => return in_the_way(game, obstacle) * IN_THE_WAY,
            (HitBy::Contact | HitBy::ContactOrOwnColourBeside, GridKey::Board) => count(cells),
            _ => 0,
        };
        let buried = if spec.is_floor() { count(cells & game.board().obstructed()) } else { 0 };
        buried * LAYER
            + choosy * CHOOSY
            + (count(cells & self.sides) + count(cells & self.bottom)) * ON_EDGE
            + count(cells & self.top) * ON_TOP
            + count(cells - cells.beside()) * ALONE
    }

    /// What the board offers to the moves that remain.
    fn promise(&self, game: &Fruit, moves_left: u32) -> i64 {
        if game.status() == Status::Lost && moves_left > 0 {
            return DEAD_END;
        }
        let board = game.board();
        let powers: i64 = board.powers().iter().filter_map(|cell| board.power(cell)).map(worth).sum();
        (powers * self.pace.power_percent / 100 - count(board.obstructed()) * CLUTTER)
            * i64::from(moves_left.min(MOVES_TO_CASH_IN))
            / i64::from(MOVES_TO_CASH_IN)
    }
}

fn count(cells: Cells) -> i64 {
    cells.len().into()
}
