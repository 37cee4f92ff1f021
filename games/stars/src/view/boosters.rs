//! Where Stars' boosters can be aimed.

use tilefair_core::{BoosterText, Cell, Game};
use tilefair_lazy::lazy;
use tilefair_scene::common::boosters::{Target, marks};
use tilefair_scene::{Point, text as board};

use super::obstacles;
use crate::rules::{Booster, Move, Piece, Stars};
use crate::text;

#[lazy(stars, animation)]
pub(super) fn targets(game: &Stars, name: &str) -> Vec<Target> {
    let target = |cell: Cell| {
        let booster = Booster::from_text(BoosterText { name, cell: Some(cell) })?;
        let contents = match game.piece_at(cell) {
            Some(Piece::Star(colour)) => text::stars().get(colour.index()).copied().unwrap_or_default().to_owned(),
            Some(other) => obstacles::describe(other),
            None => board::empty().to_owned(),
        };
        Some(Target {
            at: Point::centre_of(cell),
            legal: game.check(Move::Boost(booster)).ok().map(|legal| legal.to_string()),
            marks: marks(game.boosted(booster).iter().map(|placed| placed.cell)),
            words: board::cell(cell, contents),
        })
    };
    game.size().cells().filter_map(target).collect()
}
