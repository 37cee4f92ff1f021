//! Blocks in the level studio.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Colour, Keys, Named};
use tilefair_editor::drafting::Syllabus;
use tilefair_editor::{
    Brush, BrushGroup, CellArt, DrawnCell, EditorSpec, FieldControl, FormField, FormSection, Inspector, ListEntry,
    Palette, text as shared,
};

use crate::bots::BlocksBots;
use crate::rules::{Block, Blocks, Board, Fuse, Goal, SIZE};
use crate::text as words;

mod text {
    tilefair_text::messages!("blocks_editor");
}

pub static EDITOR: &dyn EditorSpec = &BlocksEditor;

const GEM: char = Block::Gem.letter();
const STONE_SPRITE: &str = "blocks-stone";
const CRATE_SPRITE: &str = "blocks-crate";
const CLEAR_GOALS: &str = "goals.clear";

struct BlocksEditor;

impl EditorSpec for BlocksEditor {
    fn widths(&self) -> RangeInclusive<u8> {
        SIZE.width..=SIZE.width
    }

    fn starter(&self) -> Keys {
        Keys::default().with("mode", "puzzle").with("moves", 30_u32)
    }

    fn palette(&self) -> Palette {
        let crate_brush = |block: Block, sprite, name| Brush {
            goal: Some(ListEntry { path: CLEAR_GOALS, word: Goal::Crates.name() }),
            ..Brush::new(block.letter(), sprite, name)
        };
        let obstacles = [
            Brush::new(GEM, "blocks-gem", words::one_gem()),
            Brush::new(Block::Plain.letter(), STONE_SPRITE, text::stone()),
            crate_brush(Block::Crate, CRATE_SPRITE, words::one_crate()),
            crate_brush(Block::CrackedCrate, "blocks-crate-cracked", words::one_cracked_crate()),
            Brush::new(Board::GAP, "studio-gap", text::gap()),
        ];
        let blocks = Colour::ALL.map(|colour| Brush::coloured(colour, "blocks-block"));
        let groups = vec![
            BrushGroup::new(text::obstacles(), obstacles.into_iter().chain(Fuse::ALL.map(fuse_brush))),
            BrushGroup::new(words::title(), blocks.into_iter().chain([Brush::eraser()])),
        ];
        Palette { groups }
    }

    fn form(&self) -> Vec<FormSection> {
        vec![
            FormSection::limits(shared::moves()),
            FormSection::new(shared::goal(), Goal::ALL.into_iter().filter_map(goal_field)),
            FormSection::new(text::fuse_counts(), Fuse::ALL.map(fuse_field)),
            FormSection::star_scores(),
        ]
    }

    fn theme_slots(&self) -> &'static str {
        include_str!("../art/slots.toml")
    }

    fn syllabus(&self) -> Option<&'static Syllabus> {
        Some(&crate::drafting::SYLLABUS)
    }

    fn advice(&self) -> &'static str {
        text::advice()
    }

    fn ground(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        vec![if cell.symbol == Board::GAP {
            CellArt::Patch { side: 90, class: "gap" }
        } else {
            CellArt::sprite("blocks-well")
        }]
    }

    fn piece(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        let setting = (cell.symbol == GEM).then(|| CellArt::sprite(STONE_SPRITE));
        setting.into_iter().chain(cell.brush_art().filter(|_| cell.symbol != Board::GAP)).collect()
    }
}

impl Inspector for BlocksEditor {
    type Bots = BlocksBots;

    fn cells_left(game: &Blocks) -> Vec<Cell> {
        (game.goal_blocks() | game.burnt_fuses()).iter().collect()
    }

    fn goals_missed(game: &Blocks) -> Vec<String> {
        let missed = game.goals().iter().filter(|&goal| game.left(goal) > 0);
        missed.filter_map(goal_field).map(|field| field.id()).collect()
    }
}

fn fuse_brush(fuse: Fuse) -> Brush {
    let name = text::fuse_brushes().get(fuse.index()).copied().unwrap_or_default();
    Brush::new(fuse.letter(), format!("blocks-fuse-{}", fuse.letter()), name)
}

fn fuse_field(fuse: Fuse) -> FormField {
    let (brush, counts) =
        (fuse_brush(fuse), FieldControl::number_with_default(Fuse::COUNTS, 1, fuse.default_count().into()));
    FormField::new(format!("fuses.{}", fuse.letter()), brush.name, counts).with_sprite(brush.sprite)
}

/// Gems have no field: painting one sets that goal.
fn goal_field(goal: Goal) -> Option<FormField> {
    let clear =
        |label| FormField::new(CLEAR_GOALS, label, FieldControl::Member { word: goal.name(), default: Vec::new() });
    let count = |label, step: u32, first| {
        let amounts = FieldControl::number(step..=*Goal::AMOUNTS.end(), step.into(), first);
        FormField::new(format!("goals.{}", goal.name()), label, amounts)
    };
    Some(match goal {
        Goal::Gems => return None,
        Goal::Crates => clear(text::clear_crates()).with_sprite(CRATE_SPRITE),
        Goal::Fuses => clear(text::clear_fuses()).with_sprite("blocks-fuse"),
        Goal::Lines => count(words::goal_lines(), 1, 8).with_sprite("blocks-goal-lines"),
        Goal::Streak => count(words::goal_streak(), 1, 4).with_sprite("blocks-goal-streak"),
        Goal::Score => count(words::goal_score(), 10, 300).with_sprite("ui-star-full"),
    })
}
