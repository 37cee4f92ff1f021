//! Bots for Lights.

use tilefair_analysis::LevelDesign;
use tilefair_bots::Strategy;
use tilefair_core::{Cell, Chance, Game};
use tilefair_review::Judge;

use crate::rules::{Board, Lights, Move, SIZE};

pub struct LightsBots;

impl Strategy for LightsBots {
    type Game = Lights;
    type Memory = ();

    /// Puts out as many lamps as it can, give or take.
    fn casual(game: &Lights, dice: &mut Chance) -> Option<Move> {
        let mut moves = Vec::new();
        game.legal_moves(&mut moves);
        moves.into_iter().min_by_key(|&Move(cell)| game.board.tapped(cell).lit_count() + dice.below(4))
    }

    fn expert(game: &Lights, _: &mut (), dice: &mut Chance) -> Option<Move> {
        let first = fewest_taps(game.board).and_then(|taps| taps.first().copied()).map(Move);
        first.or_else(|| LightsBots::casual(game, dice)).filter(|_| !game.status().has_ended())
    }
}

impl LevelDesign for LightsBots {}

impl Judge for LightsBots {}

/// The taps in the top row decide all the rest: a lamp left lit can only be put out from the row below.
pub(crate) fn fewest_taps(start: Board) -> Option<Vec<Cell>> {
    let chase = |top_row: u8| {
        let (mut board, mut taps) = (start, Vec::new());
        for cell in SIZE.cells() {
            if SIZE.step(cell, 0, -1).map_or(top_row >> cell.col & 1 == 1, |above| board.is_lit(above)) {
                board = board.tapped(cell);
                taps.push(cell);
            }
        }
        (board.lit_count() == 0).then_some(taps)
    };
    (0..1 << SIZE.width).filter_map(chase).min_by_key(Vec::len)
}
