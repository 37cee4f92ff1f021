//! Bubbles in the level studio.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Colour, Keys};
use tilefair_editor::drafting::Syllabus;
use tilefair_editor::{
    Brush, BrushGroup, CellArt, DrawnCell, EditorSpec, FieldControl, FormField, FormSection, GridLayer, GridShape,
    Inspector, Palette, text as shared,
};

use crate::bots::BubblesBots;
use crate::rules::{Bubble, Bubbles, COLOURS, Cover, Setup};
use crate::text as words;

mod text {
    tilefair_text::messages!("bubbles_editor");
}

pub static EDITOR: &dyn EditorSpec = &BubblesEditor;

const COVER: GridLayer = GridLayer {
    key: "cover",
    blank: '.',
    is_beneath: false,
    can_lie_with: |symbol| matches!(Bubble::from_letter(symbol), Some(Bubble::Coloured(_))),
};

struct BubblesEditor;

impl EditorSpec for BubblesEditor {
    fn widths(&self) -> RangeInclusive<u8> {
        Setup::WIDTHS
    }

    fn heights(&self) -> RangeInclusive<u8> {
        Setup::HEIGHTS
    }

    fn starter(&self) -> Keys {
        Keys::default().with("width", 8_u8).with("height", 4_u8).with("moves", 25_u32)
    }

    fn palette(&self) -> Palette {
        let colours = COLOURS.map(|colour| Brush::coloured(colour, "bubbles-bubble"));
        let others = [
            Brush::new('#', "bubbles-stone", words::one_stone()),
            Brush::new('@', "bubbles-bomb", words::one_bomb()),
            Brush::eraser(),
        ];
        let covers = [
            Brush::new(Cover::Firefly.letter(), "bubbles-firefly", text::firefly()),
            Brush::new(Cover::Cage.letter(), "bubbles-cage", text::cage()),
            Brush::new(Cover::CagedFirefly.letter(), "bubbles-caged-firefly", text::caged_firefly()),
            Brush::eraser().named(text::no_cover()),
        ];
        let chameleon = |colour: Colour| {
            let name = text::chameleons().get(colour.index()).copied().unwrap_or_default();
            Brush::coloured(colour, "bubbles-chameleon").named(name).on(&COVER)
        };
        let groups = vec![
            BrushGroup::new(words::title(), colours.into_iter().chain(others)),
            BrushGroup::new(text::covers(), covers.map(|brush| brush.on(&COVER))),
            BrushGroup::new(text::chameleon_group(), COLOURS.map(chameleon)),
        ];
        Palette { groups }
    }

    fn form(&self) -> Vec<FormSection> {
        let mode = FormField::mode([("puzzle", words::puzzle()), ("endless", words::endless())]);
        let ceiling = FormField::new("ceiling_every", text::ceiling_every(), FieldControl::number(Keys::MOVES, 1, 8));
        let angles = FieldControl::number_with_default(5..=*Setup::MAX_ANGLES.end(), 5, 60);
        let launcher = [
            FormField::new("max_angle", text::max_angle(), angles),
            FormField::new("shots", text::first_shots(), FieldControl::Text),
        ];
        vec![
            FormSection::new(shared::goal(), [mode]),
            FormSection::new(shared::limit(), [FormField::moves(words::shots()), FormField::seconds(), ceiling]),
            FormSection::new(text::launcher(), launcher),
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

    fn layers(&self) -> &'static [GridLayer] {
        &[GridLayer::BOARD, COVER]
    }

    fn shape(&self) -> GridShape {
        GridShape::Hexagonal
    }

    fn spare_rows(&self) -> u8 {
        5
    }

    /// Bubbles need room beneath them to be played.
    fn generated_rows(&self, height: u8) -> u8 {
        height.saturating_sub(3).max(1)
    }

    fn ground(&self, _: &DrawnCell<'_>) -> Vec<CellArt> {
        vec![CellArt::Patch { side: 88, class: "square" }]
    }
}

impl Inspector for BubblesEditor {
    type Bots = BubblesBots;

    fn cells_left(game: &Bubbles) -> Vec<Cell> {
        let is_wanted = |&(cell, bubble): &(Cell, Bubble)| match game.fireflies_left() {
            Some(_) => game.cover(cell).is_some_and(Cover::has_firefly),
            None => matches!(bubble, Bubble::Coloured(_)),
        };
        game.bubbles().into_iter().filter(is_wanted).map(|(cell, _)| cell).collect()
    }
}
