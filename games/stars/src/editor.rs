//! Stars in the level studio.

use std::ops::RangeInclusive;

use tilefair_core::{Cell, Colour, Keys};
use tilefair_editor::{Brush, EditorSpec, FieldControl, FormField, FormSection, Inspector, Palette, text as shared};

use crate::bots::StarsBots;
use crate::rules::{Mode, Setup, Stars};
use crate::text as words;

mod text {
    tilefair_text::messages!("stars_editor");
}

pub static EDITOR: &dyn EditorSpec = &StarsEditor;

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
        Palette::new(words::title(), stars.into_iter().chain([Brush::eraser()]))
    }

    fn form(&self) -> Vec<FormSection> {
        let mode = FormField::mode([
            ("classic", words::classic()),
            ("challenge", words::challenge()),
            ("clear", words::clear()),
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
        matches!(game.mode(), Mode::Clear | Mode::Challenge)
    }

    fn cells_left(game: &Stars) -> Vec<Cell> {
        game.stars().into_iter().map(|star| star.cell).collect()
    }
}
