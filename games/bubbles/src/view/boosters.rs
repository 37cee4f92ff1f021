//! Where Bubbles' boosters can be aimed.

use tilefair_core::{BoosterText, Cell, Colour, Game};
use tilefair_lazy::lazy;
use tilefair_scene::common::boosters::Target;
use tilefair_scene::common::words;
use tilefair_scene::{Draw, Layer, Sprite, text as board};

use super::{field, speech};
use crate::rules::{Booster, Bubble, Bubbles, Move};
use crate::text;

#[lazy(bubbles, animation)]
pub(super) fn targets(game: &Bubbles, name: &str) -> Vec<Target> {
    let (layout, hidden) = (game.layout(), game.layout().hidden_rows());
    let target = |place: Option<(Cell, Bubble)>| {
        let cell = place.map(|(in_view, _)| Cell::new(in_view.col, in_view.row + hidden));
        let booster = Booster::from_text(BoosterText { name, cell })?;
        let at = cell.map_or(field::pivot(layout), |cell| field::centre(layout, cell));
        let glow = Draw::sprite(Sprite::coloured("fx-glow", Colour::Yellow), at).scaled(1.7).on(Layer::Marks);
        Some(Target {
            at,
            legal: game.check(Move::Boost(booster)).ok().map(|legal| legal.to_string()),
            marks: vec![glow, Draw::sprite(Sprite::new("bubbles-target"), at).scaled(1.2)],
            words: cell.zip(place).map(|(cell, place)| board::cell(cell, contents(game, place))).unwrap_or_default(),
        })
    };
    game.board().bubbles().into_iter().map(Some).chain([None]).filter_map(target).collect()
}

fn contents(game: &Bubbles, (in_view, bubble): (Cell, Bubble)) -> String {
    let bare = match bubble {
        Bubble::Coloured(colour) => words::colour(colour),
        Bubble::Stone => text::one_stone(),
        Bubble::Bomb => text::one_bomb(),
    };
    speech::covered(game, in_view).unwrap_or_else(|| bare.to_owned())
}
