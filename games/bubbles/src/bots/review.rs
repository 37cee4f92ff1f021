//! How a review judges Bubbles: by the expert's count of the shots still needed. That is already a mean over the bubble
//! that has yet to come, and sees no more of a tall board than the player does.

use tilefair_bots::with_best_instructions;
use tilefair_core::{Chance, CompactSort, Game, Status};
use tilefair_review::{Fact, Judge, Measure, ONE, Odds, Root, Scale, Trial, Unit};
use tilefair_session::Turn;
use tilefair_text::Messages;

use super::BubblesBots;
use super::expert::{Choice, Intention, Prospect, RAINBOW_IN_HAND, SHOT, WIDTH_OF_A_HINT, first_shots, weigh};
use super::reasons::{self, in_view};
use crate::rules::{Booster, Bubbles, Mode, Move, Shot};

mod text {
    tilefair_text::messages!("bubbles_review");
    pub static ALL: &tilefair_text::Messages = &MESSAGES;
}

/// Well under one shot, which is all that a wasted one costs.
const MARGIN: i64 = 400;
/// A player is not blamed for missing a gap narrower than this many half degrees.
const NARROWEST_WINDOW: u16 = 3;
/// The expert counts a loss as very many shots. Beyond this many more than the board needs now, each counts for little.
const SETBACK: i32 = 4 * SHOT;
const SETBACK_DISCOUNT: i32 = 25;
const QUICK_STRIDE: usize = 3;
const QUICK_WORK: u32 = 80;
const LOOK_AHEAD_WORK: u32 = 200;

impl Judge for BubblesBots {
    const REASONS: &'static Messages = text::ALL;
    const ODDS: Odds = [-230, 676, 477, 1390];

    fn scale(game: &Bubbles) -> Scale {
        Scale::sampled(
            if game.mode() == Mode::Puzzle { Measure::Chance } else { Measure::ScoreAhead },
            Unit::Moves,
            MARGIN,
        )
    }

    fn facts(turn: &Turn<Bubbles>) -> Vec<Fact> {
        reasons::facts(&turn.before, turn.made)
    }

    fn is_neutral(choice: Move) -> bool {
        choice == Move::Swap
    }

    fn candidates(root: &Root<Bubbles>, _: &mut Chance) -> Vec<Vec<Move>> {
        let mut choices = weigh(root.game, WIDTH_OF_A_HINT);
        choices.retain(|choice| choice.target.window >= NARROWEST_WINDOW);
        choices.order_by_key(|choice| choice.cost);
        let moves = |choice: &Choice| {
            let swap = (choice.shot != root.game.loaded()).then_some(Move::Swap);
            swap.into_iter().chain([Move::Shoot(choice.target.angle)]).collect()
        };
        choices.iter().take(1).map(moves).collect()
    }

    fn worth(root: &Root<Bubbles>, choice: &[Move], trial: &mut Trial) -> i64 {
        let game = root.game;
        let shoot = |shot, angle| Prospect::of(game).after_flight(shot, game.board().landing(angle));
        let (then, held) = match *choice {
            [Move::Shoot(angle)] => (shoot(game.loaded(), angle), game.next()),
            [Move::Swap, Move::Shoot(angle)] => (shoot(game.next(), angle), game.loaded()),
            [Move::Boost(Booster::Pin(cell))] => (Prospect::of(game).after_pin(in_view(game, cell)), game.loaded()),
            _ => return 0,
        };
        trial.spend(LOOK_AHEAD_WORK);
        merit(
            game,
            with_best_instructions(
                #[inline(always)]
                || then.cost_looking_ahead(held, game.max_angle()),
            ),
        )
    }

    fn worth_after(root: &Root<Bubbles>, after: &Bubbles, trial: &mut Trial) -> i64 {
        let rainbows = [after.loaded(), after.next()].iter().filter(|&&shot| shot == Shot::Rainbow).count() as i32;
        let best = (!after.status().has_ended()).then(|| quick_choice(after, trial)).flatten();
        merit(root.game, best.map_or(0, |best| best.cost - RAINBOW_IN_HAND * rainbows))
    }

    fn quick_move(root: &Root<Bubbles>, _: &mut Intention, trial: &mut Trial) -> Option<Move> {
        // A choice that needs a swap is found again after it, because ties are settled whichever bubble is loaded.
        Some(quick_choice(root.game, trial)?.first_move(root.game))
    }

    fn slack(end: &Root<Bubbles>) -> i64 {
        let game = end.game;
        if game.status() != Status::Won {
            return -ONE * i64::from(Prospect::of(game).work_left()) / i64::from(SHOT);
        }
        let headroom = game.board().headroom().max(0) as u32;
        ONE * i64::from(game.moves_left().or(end.clock_moves).unwrap_or(headroom))
    }
}

fn quick_choice(game: &Bubbles, trial: &mut Trial) -> Option<Choice> {
    trial.spend(QUICK_WORK);
    let choices = with_best_instructions(
        #[inline(always)]
        || first_shots(game, QUICK_STRIDE),
    );
    choices.into_iter().min_by_key(|choice| (choice.cost, choice.target.cell, choice.shot.letter()))
}

fn merit(game: &Bubbles, cost: i32) -> i64 {
    let bearable = Prospect::of(game).work_left() + SETBACK;
    let cost = cost.min(bearable) + (cost - bearable).max(0) / SETBACK_DISCOUNT;
    -ONE * i64::from(cost) / i64::from(SHOT)
}
