//! Where Fruit's boosters can be aimed.

use tilefair_core::{BoosterText, Cell, Game};
use tilefair_lazy::lazy;
use tilefair_scene::common::boosters::{Target, marks};
use tilefair_scene::{Point, Rect};

use super::words;
use crate::rules::{Booster, Fruit, Move};

#[lazy(fruit, animation)]
pub(super) fn targets(game: &Fruit, name: &str) -> Vec<Target> {
    let board = game.board();
    let target = |cell: Option<Cell>| {
        let booster = Booster::from_text(BoosterText { name, cell })?;
        let legal = game.check(Move::Boost(booster)).ok();
        let hits = legal.and_then(|legal| game.preview(legal).ok()).map(|wave| wave.hits).unwrap_or_default();
        Some(Target {
            at: cell.map_or(Rect::of(board.size()).centre(), Point::centre_of),
            legal: legal.map(|legal| legal.to_string()),
            marks: marks(hits.iter().map(|hit| hit.cell)),
            words: cell.map(|cell| words::cell(board, cell)).unwrap_or_default(),
        })
    };
    board.cells().iter().map(Some).chain([None]).filter_map(target).collect()
}
