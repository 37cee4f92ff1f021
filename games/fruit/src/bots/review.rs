//! How a review judges Fruit: by the expert's look ahead, through many more refills.

use tilefair_core::{Chance, Game, Quiet, Status};
use tilefair_review::{Fact, Judge, Measure, ONE, Odds, Root, Scale, Trial, Unit};
use tilefair_session::Turn;
use tilefair_text::Messages;

use super::expert::Search;
use super::outlook::Outlook;
use super::{FruitBots, reasons};
use crate::rules::{Fruit, Move};

mod text {
    tilefair_text::messages!("fruit_review");
    pub static ALL: &tilefair_text::Messages = &MESSAGES;
}

/// In thousandths of a move.
const MARGIN: i64 = 600;
const DEPTH: u32 = 3;
/// With three colours the cascades are so long that a move further on tells nothing.
const DEPTH_WITH_FEWEST_COLOURS: u32 = 1;
const NODES_A_UNIT_OF_WORK: u32 = 6;
/// A game with more moves than this has no end in sight.
const LONG_GAME: u32 = 60;
/// What a level with no limit is taken to have in hand.
const UNLIMITED_SLACK: u32 = 8;
/// A level's pace is taken from so many games of up to so many moves.
const PACING_GAMES: u64 = 4;
const PACING_MOVES: i64 = 25;

impl Judge for FruitBots {
    const REASONS: &'static Messages = text::ALL;
    const ODDS: Odds = [340, 730, 985, 2500];

    fn scale(game: &Fruit) -> Scale {
        if !game.rules().goals.is_empty() {
            return Scale {
                merit_of_a_unit: work_a_move(game),
                ..Scale::sampled(Measure::Chance, Unit::Moves, MARGIN)
            };
        }
        let ends_soon = game
            .limit_seconds()
            .or(game.moves_left().map(|moves| 2 * moves))
            .is_some_and(|seconds| seconds <= 2 * LONG_GAME);
        let measure = if ends_soon { Measure::Score } else { Measure::ScoreAhead };
        Scale::sampled(measure, Unit::Points, MARGIN * Outlook::new(game, 0).points_a_move())
    }

    fn facts(turn: &Turn<Fruit>) -> Vec<Fact> {
        reasons::facts(&turn.before, turn.made)
    }

    fn candidates(root: &Root<Fruit>, _: &mut Chance) -> Vec<Vec<Move>> {
        let mut legal = Vec::new();
        root.game.legal_moves(&mut legal);
        legal.into_iter().map(|legal| vec![legal]).collect()
    }

    fn worth(root: &Root<Fruit>, choice: &[Move], trial: &mut Trial) -> i64 {
        let (mut search, mut after) = (search_from(root), root.game.clone());
        choice.iter().for_each(|&made| search.play(&mut after, made, &mut trial.future));
        look_ahead(root, search, after, trial)
    }

    fn worth_after(root: &Root<Fruit>, after: &Fruit, trial: &mut Trial) -> i64 {
        look_ahead(root, search_from(root), after.clone(), trial)
    }

    fn quick_move(root: &Root<Fruit>, _: &mut (), trial: &mut Trial) -> Option<Move> {
        let mut search = search_from(root);
        let (_, reply) = search.best_reply(root.game, 0)?;
        let cascades = if root.game.rules().colours > 3 { 2 } else { 40 };
        trial.spend(cascades + search.nodes / NODES_A_UNIT_OF_WORK);
        Some(reply)
    }

    fn slack(end: &Root<Fruit>) -> i64 {
        let spare = ONE * i64::from(moves_left(end).unwrap_or(UNLIMITED_SLACK));
        match end.game.status() {
            Status::Won => spare,
            status => {
                let work = Outlook::new(end.game, 0).work_left(end.game).unwrap_or(0);
                if status == Status::Lost { -work } else { spare - work }
            }
        }
    }
}

/// What quick play takes off the [`Outlook`]'s estimate in a move. Among many obstacles that is several times one move.
fn work_a_move(start: &Fruit) -> i64 {
    let work_left = |game: &Fruit| Outlook::new(game, 0).work_left(game).unwrap_or(0);
    let (mut work, mut moves) = (0, 0);
    for run in 0..PACING_GAMES {
        let (mut game, mut future, last) = (start.clone(), Chance::imagined(run), moves + PACING_MOVES);
        while moves < last
            && let Some((_, reply)) = search_from(&Root { game: &game, clock_moves: None }).best_reply(&game, 0)
        {
            game.apply(reply, &mut future, &mut Quiet);
            moves += 1;
        }
        work += work_left(start) - work_left(&game);
    }
    (work / moves.max(1)).max(ONE)
}

fn moves_left(root: &Root<Fruit>) -> Option<u32> {
    root.game.moves_left().or(root.clock_moves)
}

fn search_from(root: &Root<Fruit>) -> Search {
    Search::new(root.game, moves_left(root).unwrap_or(u32::MAX))
}

fn look_ahead(root: &Root<Fruit>, mut search: Search, after: Fruit, trial: &mut Trial) -> i64 {
    let rules = root.game.rules();
    let depth = if rules.colours > 3 { DEPTH } else { DEPTH_WITH_FEWEST_COLOURS };
    let moves_saved = search.play_on(after, depth, &mut trial.future) / i64::from(depth);
    trial.spend(search.nodes / NODES_A_UNIT_OF_WORK);
    if rules.goals.is_empty() {
        moves_saved.saturating_mul(Outlook::new(root.game, 0).points_a_move())
    } else {
        moves_saved
    }
}
