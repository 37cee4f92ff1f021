//! An ordinary player: looks at what a move clears at once, overlooks some moves, and foresees no cascade.

use crate::rules::{Fruit, Goal, Move};
use tilefair_core::{Chance, Game};

use super::effort::{hits_needed, in_the_way};

/// What draws the eye, in the same arbitrary unit as [`WHIM`].
const WANTED_FRUIT: i64 = 8;
const WANTED_LAYER: i64 = 16;
const CELL_UNDER_COCONUT: i64 = 14;
const FREED_CELL: i64 = 6;
const POWER_MADE: i64 = 30;
const POWER_SPENT: i64 = 15;
const WIN: i64 = 100;
/// The points that are worth one unit, when points are what the level asks for and when they are not.
const POINTS_WANTED: i64 = 3;
const POINTS_ASIDE: i64 = 10;

/// Each move's appeal is raised by a random amount below this.
const WHIM: u32 = 30;
/// One in so many swaps of two fruit goes unnoticed, unless there is nothing else.
const OVERLOOKED_ONE_IN: u32 = 3;

pub(super) fn choose(game: &Fruit, dice: &mut Chance) -> Option<Move> {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves.into_iter().max_by_key(|&legal| {
        let noticed = uses_power(game, legal) || dice.below(OVERLOOKED_ONE_IN) != 0;
        (noticed, appeal(game, &game.glimpse(legal)) + i64::from(dice.below(WHIM)))
    })
}

fn uses_power(game: &Fruit, legal: Move) -> bool {
    let powers = game.board().powers();
    !matches!(legal, Move::Swap(from, to) if !powers.contains(from) && !powers.contains(to))
}

fn appeal(before: &Fruit, after: &Fruit) -> i64 {
    let (mut appeal, mut wins) = (0, true);
    let mut points_wanted = before.goals().is_empty();
    for goal in before.goals() {
        let left = match goal {
            Goal::Clear(obstacle) => hits_needed(after, obstacle),
            _ => after.left(goal),
        };
        match goal {
            Goal::Collect(_) => appeal += WANTED_FRUIT * (before.left(goal) - left),
            Goal::Clear(obstacle) => {
                appeal += WANTED_LAYER * (hits_needed(before, obstacle) - left)
                    + CELL_UNDER_COCONUT * (in_the_way(before, obstacle) - in_the_way(after, obstacle));
            }
            Goal::Pearls => appeal += WANTED_LAYER * (before.left(goal) - left),
            Goal::Score => points_wanted = before.left(goal) > 0,
        }
        wins &= left == 0;
    }
    let points = after.score().unwrap_or(0) - before.score().unwrap_or(0);
    let freed = i64::from((before.board().obstructed() - after.board().obstructed()).len());
    let powers = i64::from(after.board().powers().len()) - i64::from(before.board().powers().len());
    appeal
        + points / if points_wanted { POINTS_WANTED } else { POINTS_ASIDE }
        + freed * FREED_CELL
        + powers * if powers > 0 { POWER_MADE } else { POWER_SPENT }
        + i64::from(wins) * WIN
}
