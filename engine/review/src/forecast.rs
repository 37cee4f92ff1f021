//! The curve's value for a position with hidden chance, from games played out quickly.
//!
//! Quick play is weaker than the expert, and there is time for few games. So a chance is not their share of wins, but a
//! logistic regression on how they went, fitted to what the expert then achieves.

use tilefair_core::{Chance, Game, Quiet, Status};

use crate::{Judge, Measure, ONE, Odds, Root, Scale, Trial};

/// The work for each position: see [`Trial::spend`].
const WORK: u32 = 9_000;
const FEWEST_GAMES: i64 = 3;
const MOST_GAMES: i64 = 128;
/// The moves that a game is played on for: [`Measure::ScoreAhead`], and at most.
const AHEAD: u32 = 20;
const LONGEST: u32 = 120;
const LEAST_SLACK: i64 = -40 * ONE;
const MOST_SLACK: i64 = 12 * ONE;
/// With this many moves to play, the last position's slack is as good a guide as this one's few games.
const FAR: i64 = 12 * ONE;
/// The logistic function, in thousandths, at each half from 0.
const LOGISTIC: [i64; 13] = [500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996, 998];

pub(crate) struct Forecaster {
    measure: Measure,
    /// What the last position's slack has become.
    slack: Option<i64>,
}

impl Forecaster {
    pub fn new(scale: Scale) -> Forecaster {
        Forecaster { measure: scale.measure, slack: None }
    }

    /// The next position does not follow from the last by a move that was judged.
    pub fn forget(&mut self) {
        self.slack = None;
    }

    /// The last position's move, and its luck, were worth so much.
    pub fn shift(&mut self, merit: i64) {
        self.slack = self.slack.map(|slack| slack.saturating_add(merit).clamp(LEAST_SLACK, MOST_SLACK));
    }

    /// With what a chance was forecast from.
    pub fn forecast<S: Judge>(&mut self, root: &Root<S::Game>, dice: &mut Chance) -> (i64, Option<[i64; 4]>) {
        let (status, is_chance) = (root.game.status(), self.measure == Measure::Chance);
        if status.has_ended() {
            return (
                if is_chance { ONE * i64::from(status == Status::Won) } else { root.game.score().unwrap_or(0) },
                None,
            );
        }
        let cap = if self.measure == Measure::ScoreAhead { AHEAD } else { LONGEST };
        let (mut games, mut work, mut sums) = (0, 0_u32, [0_i64; 4]);
        while games < FEWEST_GAMES || (games < MOST_GAMES && work < WORK) {
            let mut trial = Trial::new(dice.fork());
            let (end, moves) = play_out::<S>(root, cap, &mut trial);
            let slack = S::slack(&Root { game: &end, clock_moves: root.clock_moves.map(|left| left - moves) });
            let lead = if end.status() == Status::Won { ONE } else { -ONE };
            let figures =
                [end.score().unwrap_or(0), slack.clamp(LEAST_SLACK, MOST_SLACK), ONE * i64::from(moves), lead];
            sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum = sum.saturating_add(figure));
            (games, work) = (games + 1, work.saturating_add(trial.work));
        }
        let [score, fresh, moves, lead] = sums.map(|sum| sum / games);
        if !is_chance {
            return (score, None);
        }
        let slack = self.slack.map_or(fresh, |last| fresh + (last - fresh) * (moves - ONE).clamp(0, FAR) / (2 * FAR));
        self.slack = Some(slack);
        let root_of_length = ((moves + ONE) * ONE).isqrt();
        let signs = [ONE, slack * ONE / root_of_length, root_of_length, lead];
        (chance(&S::ODDS, &signs), Some(signs))
    }
}

/// In thousandths.
fn chance(odds: &Odds, signs: &[i64; 4]) -> i64 {
    const STEP: i64 = ONE / 2;
    let logit = odds.iter().zip(signs).map(|(weight, sign)| weight * sign).sum::<i64>() / ONE;
    let size = logit.abs().min(STEP * (LOGISTIC.len() as i64 - 1) - 1);
    let (low, high) = (LOGISTIC[(size / STEP) as usize], LOGISTIC[(size / STEP) as usize + 1]);
    let above_half = low + (high - low) * (size % STEP) / STEP;
    if logit < 0 { ONE - above_half } else { above_half }
}

/// Gives the last position, and the moves that it took. A game of endless cascades is cut short.
fn play_out<S: Judge>(root: &Root<S::Game>, cap: u32, trial: &mut Trial) -> (S::Game, u32) {
    let (mut game, mut memory, mut moves) = (root.game.clone(), S::Memory::default(), 0);
    while moves < cap.min(root.clock_moves.unwrap_or(cap)) && !game.status().has_ended() && trial.work < 2 * WORK {
        let now = Root { game: &game, clock_moves: root.clock_moves.map(|left| left - moves) };
        let Some(next) = S::quick_move(&now, &mut memory, trial) else { break };
        game.apply(next, &mut trial.future, &mut Quiet);
        moves += u32::from(!S::is_neutral(next));
    }
    (game, moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_the_logistic_function_of_the_weighted_signs() {
        let chances = [-9000, -1000, 0, 750, 9000].map(|logit| chance(&[0, 500, 0, 0], &[ONE, 2 * logit, 0, 0]));
        assert_eq!(chances, [3, 269, 500, 676, 997]);
    }
}
