//! Random boards, and a fair target for one.

use tilefair_core::{Chance, Size};

use super::board::{Cells, Large, Sky, Spot};
use super::pop::Hit;
use super::{Move, Piece, Scoring};

/// Fills an area of two cells or more. If that makes no group, the first star takes the colour of the second.
pub(super) fn random(size: Size, colours: u8, chance: &mut Chance) -> Sky<Large> {
    let sky = Sky::settled(size, &mut |_| Some(Piece::Star(chance.colour(colours))));
    if sky.all_links().has_group() {
        return sky;
    }
    let first = Spot { col: 0, level: 0 };
    let second = if size.height > 1 { Spot { level: 1, ..first } } else { Spot { col: 1, ..first } };
    Sky::settled(size, &mut |spot| sky.piece_at(if spot == first { second } else { spot }))
}

/// A `challenge` that names no limit allows a pop for every seven stars.
pub(super) fn fair_moves(sky: &Sky<Large>) -> u32 {
    sky.stars().count().div_ceil(7)
}

/// What always popping the biggest group would score, rounded down to two figures, so that it can be reached.
pub(super) fn fair_target(mut sky: Sky<Large>, size: Size, scoring: Scoring, moves: u32) -> i64 {
    let (mut score, mut pops) = (0, Vec::new());
    for combo in 0..moves {
        sky.list_pops(size, &mut pops);
        let links = sky.all_links();
        let heads = pops.iter().filter_map(|pop| if let Move::Pop(cell) = pop { Spot::of(*cell, size) } else { None });
        let Some(biggest) = heads.max_by_key(|&head| links.group_at(head).count()) else { break };
        score += scoring.pop(sky.strike(size, &Hit::Pop(biggest)).pieces, combo);
    }
    let score = score.max(1);
    score - score % 10_i64.pow(score.ilog10().saturating_sub(1))
}
