//! How a review judges Blocks: by the expert's cost of the best way to finish the hand, or to place the next.

use tilefair_bots::with_best_instructions;
use tilefair_core::{Game, Status};
use tilefair_review::{Fact, Judge, Measure, ONE, Odds, Root, Scale, Trial, Unit};
use tilefair_session::Turn;
use tilefair_text::Messages;

use super::aim::{Aim, POINT};
use super::beam::{Judge as _, Position};
use super::expert::{Intention, plan};
use super::shortfall::Shortfall;
use super::{BlocksBots, reasons};
use crate::rules::{Blocks, Goal, Mode, Move};

mod text {
    tilefair_text::messages!("blocks_review");
    pub static ALL: &tilefair_text::Messages = &MESSAGES;
}

/// Costs are the expert's. In a puzzle, one good placement gains about this much.
const PLACEMENT: i64 = 2_500;
const PUZZLE_MARGIN: i64 = 2_000;
const SCORE_MARGIN: i64 = 900;
/// The most that one hand can gain or lose, short of ending the game.
const DECISIVE: i64 = 30_000;
/// What it costs to lose, and the placements that a win is worth beyond the work that it finishes.
const DISASTER: i64 = 12_000;
const WIN_IN_HAND: u32 = 4;
/// The work of planning one piece, two and three.
const WORK: [u32; 4] = [1, 5, 60, 350];
/// The work of judging one more of a search's ends by the network.
const FINALIST_WORK: u32 = 10;
/// What a puzzle with no limit is taken to have in hand.
const UNLIMITED_SLACK: u32 = 8;
/// Roughly what the expert does in a placement.
const CELLS_A_PLACEMENT: i64 = 3;
const POINTS_A_PLACEMENT: i64 = 25;

impl Judge for BlocksBots {
    const REASONS: &'static Messages = text::ALL;
    const MOST_JUDGED: usize = 400;
    const ODDS: Odds = [-270, 745, 112, 1960];

    fn scale(game: &Blocks) -> Scale {
        match game.mode() {
            Mode::Puzzle => Scale::sampled(Measure::Chance, Unit::Moves, merit(game, PUZZLE_MARGIN)),
            _ => Scale::sampled(Measure::ScoreAhead, Unit::Points, merit(game, SCORE_MARGIN)),
        }
    }

    fn facts(turn: &Turn<Blocks>) -> Vec<Fact> {
        reasons::facts(turn)
    }

    fn worth_after(root: &Root<Blocks>, after: &Blocks, trial: &mut Trial) -> i64 {
        let (game, pieces) = (root.game, after.hand().pieces().count());
        let (aim, mut end, mut placed) = (Aim::steady(game, after), since(game, after), 0);
        trial.spend(work(pieces, &aim));
        if !after.status().has_ended() {
            let own_aim = Aim::steady(after, after);
            let placements = with_best_instructions(
                #[inline(always)]
                || plan(after, &own_aim),
            );
            for placement in placements {
                let Some(pose) = end.hand.get(placement.slot).filter(|_| !aim.status(&end).has_ended()) else { break };
                (end, placed) = (end.after(placement.slot, pose.at(placement.corner)), placed + 1);
            }
        }
        let is_at_limit = after.moves_left() == Some(placed);
        let is_stuck = !end.hand.is_empty() && !is_at_limit || !after.burnt_fuses().is_empty();
        let now = i64::from(Aim::steady(game, game).final_cost(&Position::of(game)));
        let gain = (now - i64::from(aim.final_cost(&end))).clamp(-DECISIVE, DECISIVE);
        let status = if after.status() == Status::Won { Status::Won } else { aim.status(&end) };
        let gain = match status {
            Status::Won => i64::from(Aim::work_left(game)).min(DECISIVE) + PLACEMENT * i64::from(WIN_IN_HAND - placed),
            _ if status == Status::Lost || is_stuck => gain.clamp(-DISASTER, 0) / 4 - DISASTER,
            _ if is_at_limit && game.mode() != Mode::Puzzle => POINT * i64::from(end.points),
            _ if is_at_limit => gain.min(PLACEMENT) / 4 - DISASTER,
            _ => gain,
        };
        merit(game, gain)
    }

    fn quick_move(root: &Root<Blocks>, intention: &mut Intention, trial: &mut Trial) -> Option<Move> {
        trial.spend(work(3, &Aim::steady(root.game, root.game)) / 3);
        intention.next(root.game, &mut trial.future.fork()).map(Move::Place)
    }

    fn slack(end: &Root<Blocks>) -> i64 {
        let game = end.game;
        if game.status() == Status::Won {
            return ONE * i64::from(game.moves_left().or(end.clock_moves).unwrap_or(UNLIMITED_SLACK));
        }
        let shortfall = Shortfall::of(game.board().taken());
        let cells: i32 = game.goal_blocks().iter().map(|block| 1 + shortfall.at(block)).sum();
        let cells = i64::from(cells) + 8 * i64::from(game.left(Goal::Lines) + game.left(Goal::Streak));
        -ONE * cells / CELLS_A_PLACEMENT - ONE * i64::from(game.left(Goal::Score)) / POINTS_A_PLACEMENT
    }
}

fn work(pieces: usize, aim: &Aim) -> u32 {
    WORK[pieces] + FINALIST_WORK * (aim.finalists() as u32 - 1)
}

/// Room on the board is priced as the expert prices it, in placements or in points.
fn merit(game: &Blocks, gain: i64) -> i64 {
    ONE * gain / if game.mode() == Mode::Puzzle { PLACEMENT } else { POINT }
}

/// The position, with its points and lines counted from an earlier one.
fn since(earlier: &Blocks, game: &Blocks) -> Position {
    let points = (game.score().unwrap_or(0) - earlier.score().unwrap_or(0)) as u32;
    Position { points, lines: earlier.left(Goal::Lines) - game.left(Goal::Lines), ..Position::of(game) }
}
