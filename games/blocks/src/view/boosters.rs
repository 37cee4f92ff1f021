//! Where Blocks' boosters can be aimed.

use tilefair_core::{BoosterText, Cell, Game};
use tilefair_lazy::lazy;
use tilefair_scene::common::boosters::{Target, marks};
use tilefair_scene::{Point, Rect, text as board};

use crate::rules::{Block, Blocks, Booster, Move, SIZE};
use crate::text;

#[lazy(blocks, animation)]
pub(super) fn targets(game: &Blocks, name: &str) -> Vec<Target> {
    let target = |cell: Option<Cell>| {
        let legal = game.check(Move::Boost(Booster::from_text(BoosterText { name, cell })?)).ok();
        Some(Target {
            at: cell.map_or(Rect::of(SIZE).centre(), Point::centre_of),
            legal: legal.map(|legal| legal.to_string()),
            marks: marks(cell.filter(|_| legal.is_some())),
            words: cell.map(|cell| board::cell(cell, contents(game, cell))).unwrap_or_default(),
        })
    };
    (!game.board().gaps()).iter().map(Some).chain([None]).filter_map(target).collect()
}

fn contents(game: &Blocks, cell: Cell) -> &'static str {
    match game.board().get(cell) {
        None => board::empty(),
        Some(Block::Coloured(_) | Block::Plain) => text::block(),
        Some(Block::Gem) => text::one_gem(),
        Some(Block::Crate) => text::one_crate(),
        Some(Block::CrackedCrate) => text::one_cracked_crate(),
        Some(Block::Fuse(_)) => text::one_fuse(),
    }
}
