//! Random boards, and a fair target for one.

use tilefair_core::{Chance, Size};

use super::Scoring;
use super::board::{Board, Cells, Large, Spot};

/// Fills an area of two cells or more. If that makes no group, the first star takes the colour of the second.
pub(super) fn random(size: Size, colours: u8, chance: &mut Chance) -> Board<Large> {
    let board: Board<Large> = Board::settled(size, |_| Some(chance.colour(colours)));
    if board.links().has_group() {
        return board;
    }
    let first = Spot { col: 0, level: 0 };
    let second = if size.height > 1 { Spot { level: 1, ..first } } else { Spot { col: 1, ..first } };
    Board::settled(size, |spot| board.colour_at(if spot == first { second } else { spot }))
}

/// A `challenge` that names no limit allows a pop for every seven stars.
pub(super) fn fair_moves(board: &Board<Large>) -> u32 {
    board.stars().count().div_ceil(7)
}

/// What always popping the biggest group would score, rounded down to two figures, so that it can be reached.
pub(super) fn fair_target(mut board: Board<Large>, scoring: Scoring, moves: u32) -> i64 {
    let mut score = 0;
    for combo in 0..moves {
        let links = board.links();
        let groups = links.heads().spots().into_iter().map(|head| links.group_at(head));
        let Some(biggest) = groups.max_by_key(|group| group.count()) else { break };
        score += scoring.pop(biggest.count(), combo);
        board.remove(biggest);
    }
    let score = score.max(1);
    score - score % 10_i64.pow(score.ilog10().saturating_sub(1))
}
