//! Stars in the level studio.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Colour, Keys};
use tilefair_editor::drafting::Syllabus;
use tilefair_editor::{
    Brush, BrushGroup, EditorSpec, FieldControl, FormField, FormSection, GridLayer, Inspector, Palette, text as shared,
};

use crate::bots::StarsBots;
use crate::rules::{Piece, Setup, Stars, frost};
use crate::text as words;
use crate::view::obstacles;

mod text {
    tilefair_text::messages!("stars_editor");
}

pub static EDITOR: &dyn EditorSpec = &StarsEditor;

const FROST: GridLayer =
    GridLayer { key: frost::KEY, can_lie_with: |symbol| Colour::from_letter(symbol).is_some(), ..GridLayer::BOARD };

struct StarsEditor;

impl EditorSpec for StarsEditor {
    fn widths(&self) -> RangeInclusive<u8> {
        Setup::SIDES
    }

    fn starter(&self) -> Keys {
        let board = Keys::default().with("mode", "challenge").with("width", 8_u8).with("height", 8_u8);
        board.with("moves", 12_u32).with("target", 1500_i64)
    }

    fn palette(&self) -> Palette {
        let stars = Colour::ALL.map(|colour| Brush::coloured(colour, "stars-star"));
        let rocks = [
            Brush::new(Piece::Meteor.symbol(), obstacles::METEOR, words::meteor()),
            Brush::new(Piece::Moon.symbol(), obstacles::MOON, words::moon()),
        ];
        let covers =
            [Brush::new(frost::SYMBOL, obstacles::FROST, words::frost()), Brush::eraser().named(text::no_frost())];
        let groups = vec![
            BrushGroup::new(words::title(), stars.into_iter().chain(rocks).chain([Brush::eraser()])),
            BrushGroup::new(words::frost(), covers.map(|brush| brush.on(&FROST))),
        ];
        Palette { groups }
    }

    fn layers(&self) -> &'static [GridLayer] {
        &[GridLayer::BOARD, FROST]
    }

    fn form(&self) -> Vec<FormSection> {
        let mode = FormField::mode([
            ("classic", words::classic()),
            ("challenge", words::challenge()),
            ("clear", words::clear()),
            ("moons", words::moons()),
            ("galaxy", words::galaxy()),
            ("timed", words::timed()),
            ("endless", words::endless()),
        ]);
        let target =
            FormField::new("target", text::target(), FieldControl::number(50..=*Setup::TARGETS.end(), 50, 1000));
        vec![
            FormSection::new(shared::goal(), [mode.excluding("target"), target]),
            FormSection::limits(words::pops()),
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

    fn resizes_at_top(&self) -> bool {
        true
    }
}

impl Inspector for StarsEditor {
    type Bots = StarsBots;

    fn is_played_to_win(game: &Stars) -> bool {
        game.mode().must_be_won()
    }

    fn cells_left(game: &Stars) -> Vec<Cell> {
        game.pieces().into_iter().map(|placed| placed.cell).collect()
    }
}
