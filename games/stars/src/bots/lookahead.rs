//! A short look ahead through the whole rules, for positions where power-ups and new stars matter.

use std::cmp::Reverse;

use crate::rules::board::{Cells, Task};
use crate::rules::{Mode, Move, Power, Stars};
use tilefair_core::{Chance, Game, Quiet, Status};

use super::features::ripeness;

const WIDTH: usize = 8;
const DEPTH: usize = 5;
/// What a column that touches the top costs in `endless`.
const FULL_COLUMN: i64 = 1 << 14;
/// Outweighs any score.
const DECISIVE: i64 = 1 << 40;

/// Where a first move may lead.
struct Future {
    first: Move,
    game: Stars,
    chance: Chance,
    value: i64,
}

pub fn choose(game: &Stars, dice: &mut Chance) -> Option<Move> {
    let (chance, mut moves) = (dice.fork(), Vec::new());
    game.legal_moves(&mut moves);
    let mut futures: Vec<Future> = moves.iter().map(|&first| Future::after(first, game, &chance, first)).collect();
    for _ in 1..DEPTH {
        keep_best(&mut futures);
        for future in std::mem::take(&mut futures) {
            list_follow_ups(&future.game, &mut moves);
            futures.extend(moves.iter().map(|&next| Future::after(future.first, &future.game, &future.chance, next)));
            if moves.is_empty() {
                futures.push(future);
            }
        }
    }
    keep_best(&mut futures);
    futures.first().map(|future| future.first)
}

/// A Bomb can go in so many places that, past the first move, it is tried only for want of anything else.
fn list_follow_ups(game: &Stars, moves: &mut Vec<Move>) {
    game.legal_moves(moves);
    if game.has_group() {
        moves.retain(|choice| !matches!(choice, Move::Bomb(_)));
    }
}

fn keep_best(futures: &mut Vec<Future>) {
    futures.sort_by_cached_key(|future| Reverse(future.value));
    futures.dedup_by(|a, b| a.value == b.value && a.game == b.game);
    futures.truncate(WIDTH);
}

impl Future {
    fn after(first: Move, game: &Stars, chance: &Chance, choice: Move) -> Future {
        let (mut game, mut chance) = (game.clone(), chance.clone());
        game.apply(choice, &mut chance, &mut Quiet);
        Future { first, value: value(&game), game, chance }
    }
}

fn value(game: &Stars) -> i64 {
    let score = game.score().unwrap_or(0);
    match game.status() {
        Status::Playing => score + Ripeness(game).run_fastest(game.size()) * 7 / 8 + in_hand(game) - peril(game),
        Status::Won => score + DECISIVE,
        Status::Over if game.moves_left() == Some(0) => score,
        Status::Lost | Status::Over => score - DECISIVE,
    }
}

/// Each power-up is reckoned at half the pop that earned it.
fn in_hand(game: &Stars) -> i64 {
    let worth = |power: Power| i64::from(game.held(power)) * game.scoring().pop(power.price(), 0) / 2;
    Power::ALL.into_iter().map(worth).sum()
}

/// In `endless`, a column costs four times as much for each row nearer the top.
fn peril(game: &Stars) -> i64 {
    let size = game.size();
    let cost = |col| FULL_COLUMN >> (2 * (size.height - game.column_height(col)));
    if game.mode() == Mode::Endless { (0..size.width).map(cost).sum() } else { 0 }
}

struct Ripeness<'a>(&'a Stars);

impl Task for Ripeness<'_> {
    type Output = i64;

    #[inline(always)]
    fn run<C: Cells>(self) -> i64 {
        ripeness(&self.0.board::<C>().links(), self.0.scoring())
    }
}
