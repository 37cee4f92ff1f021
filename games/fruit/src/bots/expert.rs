//! Looking ahead through imagined refills.
//!
//! Every move is tried in the same imagined futures, so that luck cancels out of the comparison. The worse half is
//! dropped after each round, which spends most of the budget on telling the best few apart.

use std::cmp::Reverse;

use crate::rules::{Cells, Fruit, Move};
use tilefair_bots::Watch;
use tilefair_core::{Chance, Game, Quiet};

use super::outlook::Outlook;

/// The most moves played out in each future. One more is glimpsed beyond them.
const DEEPEST: u32 = 3;
/// Among more powers than this, a reply that nudges one a cell sideways is not worth the time to look at.
const FEW_POWERS: u32 = 3;
/// What a bot is charged for each move on a clock.
const SECONDS_PER_MOVE: u32 = 2;

pub(super) fn choose(game: &Fruit, nodes: u32, dice: &mut Chance, watch: &dyn Watch) -> Option<Move> {
    let mut search = Search::new(game, moves_left(game));
    game.legal_moves(&mut search.moves);
    let mut field: Vec<(Move, i64)> = search.moves.iter().map(|&legal| (legal, 0)).collect();
    let (depth, rounds) = (search.depth_within(game, nodes), field.len().next_power_of_two().ilog2());
    for round in 1..=rounds {
        // A crowded board can spend a later round's share early; that round then halves the field on what is known.
        while search.nodes < nodes * round / rounds {
            let future = dice.fork();
            for (legal, total) in &mut field {
                // With few colours, one future for each move can be a long cascade for each.
                if watch.must_stop() {
                    return None;
                }
                *total += search.sample(game, *legal, depth, future.clone());
            }
        }
        field.sort_by_key(|&(_, total)| Reverse(total));
        field.truncate(field.len().div_ceil(2));
    }
    field.first().map(|&(best, _)| best)
}

pub(super) struct Search {
    outlook: Outlook,
    moves: Vec<Move>,
    /// The work so far, where a glimpse of a plain match is one node.
    pub nodes: u32,
}

impl Search {
    pub fn new(game: &Fruit, moves_left: u32) -> Search {
        Search { outlook: Outlook::new(game, moves_left), moves: Vec::new(), nodes: 0 }
    }

    /// Looks less deep where one future for each move would take over half of the budget.
    fn depth_within(&mut self, game: &Fruit, budget: u32) -> u32 {
        self.best_reply(game, 0);
        let one_deep = std::mem::take(&mut self.nodes) * self.moves.len() as u32;
        (budget / 2 / one_deep.max(1)).min(DEEPEST)
    }

    fn sample(&mut self, game: &Fruit, first: Move, depth: u32, mut future: Chance) -> i64 {
        let mut game = game.clone();
        self.play(&mut game, first, &mut future);
        self.play_on(game, depth, &mut future)
    }

    /// Plays greedily from one move ahead, and adds up the value at each depth, so that sooner is better.
    pub fn play_on(&mut self, mut game: Fruit, depth: u32, future: &mut Chance) -> i64 {
        let (depth_played, mut total) = (depth.max(1), 0);
        for ahead in 1..=depth_played {
            let Some((value, reply)) = (depth > 0).then(|| self.best_reply(&game, ahead)).flatten() else {
                return total + self.outlook.value(&game, ahead) * i64::from(depth_played + 1 - ahead);
            };
            total += value;
            if ahead < depth_played {
                self.play(&mut game, reply, future);
            }
        }
        total
    }

    pub fn play(&mut self, game: &mut Fruit, legal: Move, future: &mut Chance) {
        let (score, powers) = (game.score().unwrap_or(0), game.board().powers().len());
        game.apply(legal, future, &mut Quiet);
        // Points grow as the square of the number of waves, which is what takes the time.
        let waves = ((game.score().unwrap_or(0) - score).clamp(0, 1_000_000) as u32 / 20).isqrt();
        self.nodes += 1 + 2 * waves + powers;
    }

    /// The reply whose first wave looks best. It is chosen without the future, as a player's would be.
    pub fn best_reply(&mut self, game: &Fruit, ahead: u32) -> Option<(i64, Move)> {
        if self.outlook.moves_left(ahead) == 0 {
            return None;
        }
        game.legal_moves(&mut self.moves);
        let powers = game.board().powers();
        let crowded = powers.len() > FEW_POWERS;
        let judge = |&legal: &Move| {
            let after = game.glimpse(legal);
            let fired = powers - after.board().powers();
            self.nodes += 1 + 2 * fired.len() + u32::from(crowded);
            (self.outlook.value(&after, ahead + 1), legal)
        };
        let replies = self.moves.iter().filter(|&&legal| !(crowded && nudges(powers, legal)));
        replies.map(judge).max_by_key(|&(value, _)| value)
    }
}

/// Whether a move swaps a power with a fruit.
fn nudges(powers: Cells, legal: Move) -> bool {
    matches!(legal, Move::Swap(from, to) if powers.contains(from) != powers.contains(to))
}

fn moves_left(game: &Fruit) -> u32 {
    let by_clock = |seconds: u32| seconds.div_ceil(SECONDS_PER_MOVE).saturating_sub(game.moves_made());
    game.moves_left().or(game.limit_seconds().map(by_clock)).unwrap_or(u32::MAX)
}
