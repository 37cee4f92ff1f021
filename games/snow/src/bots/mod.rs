//! Bots for Snow, built on an exact search.

mod casual;
mod leap;
mod meter;
mod patch;
mod prices;
mod review;
mod slide;
mod transport;
mod word;

use crate::rules::{Cells, Mode, Move, Par, Setup, Snow};
use tilefair_core::{Chance, Game, Quiet};

use self::meter::Meter;
use tilefair_bots::{Effort, Line, Strategy};

/// A node of the slide search takes about 0.3 µs natively, and one of the leap search less.
const HINT_NODES: u64 = 120_000;
const PAR_NODES: u64 = 900_000;

/// The rest of the expert's line, last move first, and the lanterns that it starts from.
#[derive(Default)]
pub struct Plan {
    lanterns: Cells,
    moves: Vec<Move>,
}

pub struct SnowBots;

impl Strategy for SnowBots {
    type Game = Snow;
    type Memory = Plan;

    fn casual(game: &Snow, dice: &mut Chance) -> Option<Move> {
        casual::choose(game, dice).map(Move::in_reading_order)
    }

    fn expert(game: &Snow, plan: &mut Plan, _: &mut Chance) -> Option<Move> {
        if plan.lanterns != game.board().lanterns() || plan.moves.last().is_none_or(|&next| game.check(next).is_err()) {
            plan.moves = best_line(game, &Effort::nodes(PAR_NODES)).moves;
            plan.moves.reverse();
        }
        let next = plan.moves.pop()?;
        plan.lanterns = game.preview(next).ok()?.lanterns();
        Some(next.in_reading_order())
    }

    fn hint(game: &Snow, _: &mut Chance) -> Option<Move> {
        best_line(game, &Effort::nodes(HINT_NODES)).moves.first().map(|first| first.in_reading_order())
    }

    fn search(game: &Snow, effort: &Effort<'_>) -> Option<Line<Move>> {
        Some(best_line(game, effort))
    }

    fn refine(setup: &mut Setup) {
        let line = best_line(&Snow::new(setup), &Effort::nodes(PAR_NODES));
        let found = Par { moves: line.moves.len() as u32, proved: line.optimal };
        if found.proved || setup.par.is_none_or(|stated| found.moves < stated.moves) {
            setup.par = Some(found);
        }
    }
}

/// Each move names its lantern's cell first.
fn best_line(game: &Snow, effort: &Effort<'_>) -> Line<Move> {
    if game.status().has_ended() {
        return Line { moves: Vec::new(), optimal: true };
    }
    let mut meter = Meter::new(effort);
    let mut line = match game.mode() {
        Mode::Slide => slide::solve(game.board(), &mut meter),
        Mode::Leap => leap::solve(game.board(), &mut meter),
    };
    stop_at_the_win(game, &mut line.moves);
    meter.report(line.moves.len() as u32);
    line
}

/// A line that is not the shortest may pass through another solution on its way.
fn stop_at_the_win(game: &Snow, moves: &mut Vec<Move>) {
    let (mut game, mut unused) = (game.clone(), Chance::imagined(0));
    moves.retain(|&swap| game.play(swap, &mut unused, &mut Quiet).is_ok());
}
