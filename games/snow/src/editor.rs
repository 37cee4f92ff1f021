//! Snow in the level studio.

use std::ops::RangeInclusive;

use tilefair_core::{Keys, Named};
use tilefair_editor::drafting::Syllabus;
use tilefair_editor::{
    AnyInspector, Brush, BrushGroup, CellArt, DrawnCell, EditorSpec, FormField, FormSection, GridLayer, Inspector,
    Palette, text as shared,
};
use tilefair_levels::{KeyChange, Level};

use crate::bots::SnowBots;
use crate::rules::{FIRM_GROUND, Setup, THIN_ICE, Tile};
use crate::text as words;

mod text {
    tilefair_text::messages!("snow_editor");
}

pub static EDITOR: &dyn EditorSpec = &SnowEditor;

const LANTERN: char = '*';
const FLOOR: GridLayer =
    GridLayer { key: "floor", blank: FIRM_GROUND, is_beneath: true, can_lie_with: |symbol| !is_fixed(symbol) };

fn is_fixed(symbol: char) -> bool {
    Tile::from_character(symbol).is_some_and(Tile::is_fixed)
}

struct SnowEditor;

impl EditorSpec for SnowEditor {
    fn widths(&self) -> RangeInclusive<u8> {
        Setup::SIDES
    }

    fn starter(&self) -> Keys {
        Keys::default().with("mode", "slide")
    }

    fn palette(&self) -> Palette {
        let brushes = [
            Brush::new(LANTERN, "snow-lantern-lit", words::lantern()),
            Brush::new('A', "snow-a", words::fir()),
            Brush::new('B', "snow-b", words::rock()),
            Brush::new('C', "snow-c", words::ice()),
            Brush::new(Tile::Boulder.character(), "snow-boulder", words::boulder()),
            Brush::new(Tile::Cabin.character(), "snow-cabin-lit", words::cabin()),
        ];
        let floor =
            [Brush::new(THIN_ICE, "snow-thin-ice", words::thin_ice()), Brush::eraser().named(text::firm_ground())];
        let floor = BrushGroup::new(text::floor(), floor.map(|brush| brush.on(&FLOOR)));
        Palette { groups: vec![BrushGroup::new(words::title(), brushes), floor] }
    }

    fn form(&self) -> Vec<FormSection> {
        vec![FormSection::new(shared::goal(), [FormField::mode([("slide", words::slide()), ("leap", words::leap())])])]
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

    fn layers(&self) -> &'static [GridLayer] {
        &[GridLayer { blank: 'A', ..GridLayer::BOARD }, FLOOR]
    }

    fn ground(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        if cell.is_on_edge() {
            vec![CellArt::Patch { side: 100, class: "drift" }, CellArt::sprite("snow-drift")]
        } else {
            vec![cell.chequer()]
        }
    }

    fn piece(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        match cell.brush() {
            Some(brush) if brush.symbol != LANTERN && !is_fixed(brush.symbol) => {
                vec![CellArt::Sprite { id: brush.sprite.clone(), side: 80, class: "" }]
            }
            Some(brush) if brush.symbol == LANTERN && cell.is_on_edge() => vec![CellArt::sprite("snow-lantern-unlit")],
            _ => cell.brush_art().into_iter().collect(),
        }
    }

    fn tuning_advice(&self) -> Option<&'static str> {
        Some(text::tuning_advice())
    }

    fn measured_keys(&self) -> &'static [&'static str] {
        &["par", "proved"]
    }

    fn keys_of_best_line(&self, level: &Level, moves: u32, is_optimal: bool) -> Vec<KeyChange> {
        // The `par` of a level that has no board is what its generator is asked for, so it must stay.
        if level.written().get("board").is_none() {
            return Vec::new();
        }
        let difficulty = self.analyzer().par_bands(level).filter(|_| is_optimal).map(|bands| bands.difficulty(moves));
        vec![
            KeyChange::set("par", moves),
            KeyChange::new("proved", is_optimal.then_some(true)),
            KeyChange::new("difficulty", difficulty.map(Named::name)),
        ]
    }
}

impl Inspector for SnowEditor {
    type Bots = SnowBots;
}
