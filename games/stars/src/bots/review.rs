//! How a review judges Stars: by the solver where a board is played to its end, and by sampling where new stars arrive.

use std::cmp::Reverse;

use tilefair_bots::{Effort, Line, Strategy};
use tilefair_core::{Chance, CompactSort, Game, Quiet, Status};
use tilefair_review::{Depth, Fact, Judge, Measure, ONE, Plan, Root, Scale, Trial, Unit};
use tilefair_session::Turn;
use tilefair_text::Messages;

use super::{EXPERT_NODES, StarsBots, WHOLE_RULES_COST, effort_for, lookahead, reasons, search_board};
use crate::rules::{Mode, Move, Stars};

mod text {
    tilefair_text::messages!("stars_review");
    pub static ALL: &tilefair_text::Messages = &MESSAGES;
}

const QUICK_NODES: u64 = 16_000;
const THOROUGH_NODES: u64 = 160_000;
/// The merit of falling just short of a target, and the margin on that scale.
const NEARLY: i64 = ONE / 2;
const WIN_MARGIN: i64 = 40;
/// The margins in points are what a pop of so many stars scores.
const SEARCHED_MARGIN: u32 = 6;
const SAMPLED_MARGIN: u32 = 12;
const CANDIDATES: usize = 6;
const MOVES_AHEAD: u32 = 4;
/// What the end of an `endless` game costs.
const OVERFLOW_POINTS: i64 = 10_000;

impl Judge for StarsBots {
    const REASONS: &'static Messages = text::ALL;

    fn scale(game: &Stars) -> Scale {
        let pop = |stars| ONE * game.scoring().pop(stars, 0);
        match game.mode() {
            Mode::Clear | Mode::Challenge | Mode::Moons => Scale::searched(Measure::Chance, Unit::Wins, WIN_MARGIN),
            Mode::Classic => Scale::searched(Measure::Score, Unit::Points, pop(SEARCHED_MARGIN)),
            Mode::Galaxy => Scale::searched(Measure::ScoreAhead, Unit::Points, pop(SEARCHED_MARGIN)),
            Mode::Timed | Mode::Endless => Scale::sampled(Measure::ScoreAhead, Unit::Points, pop(SAMPLED_MARGIN)),
        }
    }

    fn facts(turn: &Turn<Stars>) -> Vec<Fact> {
        reasons::facts(turn)
    }

    /// A line of `galaxy` ends with its board.
    fn plan(root: &Stars, game: &Stars, depth: Depth) -> Option<Plan<Move>> {
        let is_over = game.status().has_ended() || game.board_number() != root.board_number();
        let Line { moves, optimal } =
            if is_over { Line { moves: Vec::new(), optimal: true } } else { best_line(game, depth)? };
        let mut end = game.clone();
        moves.iter().for_each(|&made| end.apply(made, &mut Chance::imagined(0), &mut Quiet));
        let (score, is_won) = (end.score().unwrap_or(0), end.status() == Status::Won);
        Some(match game.mode().must_be_won() {
            true if is_won => Plan { moves, merit: ONE, is_proved: true },
            true => {
                let merit = game.target().map_or(0, |target| NEARLY * score.clamp(0, target) / target.max(1));
                Plan { moves, merit, is_proved: optimal || StarsBots::proved_lost(game, nodes(depth)) }
            }
            false => Plan { moves, merit: ONE * score, is_proved: optimal },
        })
    }

    fn candidates(root: &Root<Stars>, dice: &mut Chance) -> Vec<Vec<Move>> {
        let mut ranked = glances(root.game, true);
        ranked.order_by_key(|&(value, _)| Reverse(value));
        let hint = StarsBots::hint(root.game, dice);
        let likeliest =
            ranked.into_iter().map(|(_, legal)| legal).filter(|&legal| Some(legal) != hint).take(CANDIDATES);
        likeliest.chain(hint).map(|legal| vec![legal]).collect()
    }

    fn worth_after(root: &Root<Stars>, after: &Stars, trial: &mut Trial) -> i64 {
        let (mut game, moves_left) =
            (after.clone(), root.clock_moves.map_or(u32::MAX, |moves| moves.saturating_sub(1)));
        for _ in 0..MOVES_AHEAD.min(moves_left) {
            let Some(next) = greedy(&game, trial) else { break };
            game.apply(next, &mut trial.future, &mut Quiet);
        }
        let score = game.score().unwrap_or(0);
        ONE * if moves_left <= MOVES_AHEAD { score } else { lookahead::value(&game, 0).max(score - OVERFLOW_POINTS) }
    }

    fn quick_move(root: &Root<Stars>, _: &mut super::Plan, trial: &mut Trial) -> Option<Move> {
        greedy(root.game, trial)
    }
}

fn nodes(depth: Depth) -> u64 {
    match depth {
        Depth::Quick => QUICK_NODES,
        Depth::Thorough => THOROUGH_NODES,
        Depth::Opening => EXPERT_NODES,
    }
}

/// Where the solver gives up for want of power-ups, the beam through the whole rules goes on.
fn best_line(game: &Stars, depth: Depth) -> Option<Line<Move>> {
    let effort = effort_for(game, nodes(depth));
    let solved = (game.is_plain() || !game.mode().has_powers()).then(|| search_board(game, &effort)).flatten();
    solved.or_else(|| {
        let cost = if game.is_plain() { WHOLE_RULES_COST } else { 1 };
        let moves = lookahead::search_for_a_win(game, &Effort::nodes(effort.nodes? / cost));
        Some(Line { moves: moves.unwrap_or_default(), optimal: false })
    })
}

/// Each move with the value of the board that it leaves, in a future that tells nothing of any other.
fn glances(game: &Stars, with_bombs: bool) -> Vec<(i64, Move)> {
    let (mut legal, blind) = (Vec::new(), Chance::imagined(0));
    game.legal_moves(&mut legal);
    legal.retain(|choice| with_bombs || !game.has_group() || !matches!(choice, Move::Bomb(_) | Move::Shuffle));
    let glance = |choice| {
        let mut after = game.clone();
        after.apply(choice, &mut blind.clone(), &mut Quiet);
        (lookahead::value(&after, 0), choice)
    };
    legal.into_iter().map(glance).collect()
}

fn greedy(game: &Stars, trial: &mut Trial) -> Option<Move> {
    let glances = glances(game, game.in_danger());
    trial.spend(glances.len() as u32);
    glances.into_iter().max_by_key(|&(value, _)| value).map(|(_, choice)| choice)
}
