//! Blocks in the level studio.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Colour, Keys};
use tilefair_editor::{Brush, CellArt, DrawnCell, EditorSpec, FormSection, Inspector, Palette, text as shared};

use crate::bots::BlocksBots;
use crate::rules::{Blocks, SIZE};
use crate::text as words;

mod text {
    tilefair_text::messages!("blocks_editor");
}

pub static EDITOR: &dyn EditorSpec = &BlocksEditor;

const GEM: char = '*';
const STONE_SPRITE: &str = "blocks-stone";

struct BlocksEditor;

impl EditorSpec for BlocksEditor {
    fn widths(&self) -> RangeInclusive<u8> {
        SIZE.width..=SIZE.width
    }

    fn starter(&self) -> Keys {
        Keys::default().with("mode", "puzzle").with("moves", 30_u32)
    }

    fn palette(&self) -> Palette {
        let fixed = [Brush::new(GEM, "blocks-gem", text::gem()), Brush::new('#', STONE_SPRITE, text::stone())];
        let blocks = Colour::ALL.map(|colour| Brush::coloured(colour, "blocks-block"));
        Palette::new(words::title(), fixed.into_iter().chain(blocks).chain([Brush::eraser()]))
    }

    fn form(&self) -> Vec<FormSection> {
        vec![FormSection::limits(shared::moves()), FormSection::star_scores()]
    }

    fn advice(&self) -> &'static str {
        text::advice()
    }

    fn ground(&self, _: &DrawnCell<'_>) -> Vec<CellArt> {
        vec![CellArt::sprite("blocks-well")]
    }

    fn piece(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        let setting = (cell.symbol == GEM).then(|| CellArt::sprite(STONE_SPRITE));
        setting.into_iter().chain(cell.brush_art()).collect()
    }
}

impl Inspector for BlocksEditor {
    type Bots = BlocksBots;

    fn cells_left(game: &Blocks) -> Vec<Cell> {
        game.board().gems().iter().collect()
    }
}
