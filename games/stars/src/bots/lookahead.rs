//! A beam through the whole rules, for positions where power-ups, new stars, meteors, moons or frost matter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::rules::board::{Cells, Task};
use crate::rules::{Mode, Move, Power, Stars};
use tilefair_bots::{Effort, Line};
use tilefair_core::{Chance, Game, Quiet, Status};

use super::budget::Budget;
use super::features::ripeness;
use super::trouble::trouble;

/// The width and depth of a look into a future that holds chance.
const GLIMPSE: (usize, usize) = (8, 5);
/// Keeps a pass within a few megabytes.
const WIDEST: usize = 4096;
/// What a unit of trouble costs until a win is found, and after that in turn, so that each pass finds something new.
const WARY: i64 = 2000;
const MOODS: [i64; 4] = [150, 50, 400, 20];
/// What a column that touches the top costs in `endless`.
const FULL_COLUMN: i64 = 1 << 14;
/// Outweighs any score.
const DECISIVE: i64 = 1 << 40;

/// Where a line leads.
#[derive(Clone)]
struct Future {
    line: Vec<Move>,
    game: Stars,
    chance: Chance,
    value: i64,
}

impl Future {
    fn make(&mut self, choice: Move, caution: i64) {
        self.game.apply(choice, &mut self.chance, &mut Quiet);
        self.value = value(&self.game, caution);
    }
}

/// One pass of the beam.
#[derive(Clone, Copy)]
struct Pass {
    width: usize,
    depth: usize,
    caution: i64,
    /// Whether the line must not depend on chance.
    is_exact: bool,
}

/// The best first move of a few, into an imagined future.
pub fn choose(game: &Stars, dice: &mut Chance) -> Option<Move> {
    let pass = Pass { width: GLIMPSE.0, depth: GLIMPSE.1, caution: MOODS[0], is_exact: false };
    pass.run(game, dice.fork(), &mut Budget::new(&Effort::nodes(u64::MAX))).0?.line.first().copied()
}

/// The best whole line of ever wider passes. Where there are power-ups, a Shuffle might win what it loses, so it gives
/// only a win. A stuck board ends the line in `galaxy`.
pub fn search(game: &Stars, effort: &Effort<'_>) -> Option<Line<Move>> {
    let (best, optimal) = widen(game, effort, false)?;
    let is_whole = !game.mode().has_powers();
    (is_whole || best.game.status() == Status::Won).then_some(Line { moves: best.line, optimal: optimal && is_whole })
}

/// The first win of ever wider passes, or else the line that comes nearest.
pub fn search_for_a_win(game: &Stars, effort: &Effort<'_>) -> Option<Vec<Move>> {
    Some(widen(game, effort, true)?.0.line)
}

/// Gives the best future, and whether the last pass tried every line.
fn widen(game: &Stars, effort: &Effort<'_>, any_win_will_do: bool) -> Option<(Future, bool)> {
    let (mut budget, mut best, mut optimal) = (Budget::new(effort), None::<Future>, false);
    let is_won = |best: &Option<Future>| best.as_ref().is_some_and(|best| best.game.status() == Status::Won);
    for round in 0_usize.. {
        let (width, spent) = (WIDEST.min(1 << round.min(16)), budget.nodes_spent());
        let caution = if is_won(&best) {
            MOODS[round % MOODS.len()] + round as i64
        } else {
            WARY / (1 + round as i64 % 3).pow(2)
        };
        let pass = Pass { width, depth: usize::MAX, caution, is_exact: true };
        let (found, is_exhaustive) = pass.run(game, Chance::imagined(0), &mut budget);
        if let Some(found) = found.filter(|found| best.as_ref().is_none_or(|best| found.value > best.value)) {
            budget.announce(found.game.score().unwrap_or(0));
            best = Some(found);
        }
        optimal = is_exhaustive;
        let next_cost = (budget.nodes_spent() - spent) * if width < WIDEST { 2 } else { 1 };
        let is_done = is_exhaustive || any_win_will_do && is_won(&best);
        if is_done || !budget.has_room_for(next_cost) || width == WIDEST && game.mode().has_powers() {
            break;
        }
    }
    Some((best?, optimal))
}

impl Pass {
    /// Gives the best future, and whether every line was tried.
    fn run(self, game: &Stars, chance: Chance, budget: &mut Budget) -> (Option<Future>, bool) {
        let mut futures = vec![Future { line: Vec::new(), game: game.clone(), chance, value: 0 }];
        let (mut best, mut is_exhaustive, mut moves) = (None::<Future>, true, Vec::new());
        for step in 1..=self.depth {
            // Only those that are kept are built whole. `ranking` has each one's value and its place in `children`.
            let (mut children, mut ranking) = (Vec::new(), BinaryHeap::new());
            for (place, parent) in futures.iter().enumerate() {
                self.list_moves(parent, &mut moves);
                budget.spend(moves.len() as u64);
                for &choice in &moves {
                    let mut child =
                        Future { line: Vec::new(), game: parent.game.clone(), chance: parent.chance.clone(), value: 0 };
                    child.make(choice, self.caution);
                    let is_dealt = self.is_exact && child.game.board_number() != game.board_number();
                    let is_last = is_dealt || step == self.depth || child.game.status().has_ended();
                    let value = if is_dealt { child.game.score().unwrap_or(0) } else { child.value };
                    if !is_last {
                        ranking.push((value, Reverse(children.len())));
                        children.push((place, choice));
                    } else if best.as_ref().is_none_or(|best| value > best.value) {
                        best = Some(Future { line: [&parent.line[..], &[choice]].concat(), value, ..child });
                    }
                }
            }
            if children.is_empty() {
                break;
            }
            let width = if budget.check_stop() { 1 } else { self.width };
            let parents = std::mem::take(&mut futures);
            while let Some((_, Reverse(next))) = ranking.pop() {
                let (place, choice) = children[next];
                let mut child = parents[place].clone();
                child.make(choice, self.caution);
                let mut equals = futures.iter().rev().take_while(|kept| kept.value == child.value);
                if equals.any(|kept| kept.game == child.game) {
                    continue;
                } else if futures.len() == width {
                    is_exhaustive = false;
                    break;
                }
                child.line.push(choice);
                futures.push(child);
            }
        }
        (best, is_exhaustive)
    }

    /// A Bomb can go in so many places that, past the first move, it is tried only for want of anything else, or
    /// before the last pop.
    fn list_moves(self, future: &Future, moves: &mut Vec<Move>) {
        let game = &future.game;
        game.legal_moves(moves);
        let can_wait = !future.line.is_empty() && game.has_group() && game.moves_left() != Some(1);
        moves.retain(|choice| match choice {
            Move::Bomb(_) => !can_wait,
            Move::Shuffle => !self.is_exact,
            _ => true,
        });
    }
}

pub fn value(game: &Stars, caution: i64) -> i64 {
    let score = game.score().unwrap_or(0);
    match game.status() {
        Status::Playing => {
            let promise = Ripeness(game).run_fastest(game.size()) * 7 / 8 + in_hand(game);
            score + promise - peril(game) - caution * trouble(game)
        }
        Status::Won if game.mode().must_be_won() => score + DECISIVE,
        Status::Won | Status::Over if game.mode() == Mode::Classic || game.moves_left() == Some(0) => score,
        _ => score - DECISIVE,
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
        ripeness(&self.0.sky::<C>().links(), self.0.scoring())
    }
}
