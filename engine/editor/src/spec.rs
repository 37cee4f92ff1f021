//! What a maker can paint and set in one game.

use std::ops::RangeInclusive;

use tilefair_core::Keys;
use tilefair_levels::{KeyChange, Level};

use crate::syllabus::Syllabus;
use crate::{AnyInspector, CellArt, DrawnCell, FormSection, GridLayer, Palette};

/// The methods without a body are all that a game on a plain grid needs.
pub trait EditorSpec: AnyInspector {
    fn widths(&self) -> RangeInclusive<u8>;

    fn heights(&self) -> RangeInclusive<u8> {
        self.widths()
    }

    /// The keys of a new level, besides `format`, `game` and `seed`. They must make a good level of any seed.
    fn starter(&self) -> Keys;

    fn palette(&self) -> Palette;

    /// The controls for the level's goals and limits.
    fn form(&self) -> Vec<FormSection>;

    /// A sentence on how to begin.
    fn advice(&self) -> &'static str;

    /// The text of its `art/slots.toml`, which lists the pictures that a theme can replace.
    fn theme_slots(&self) -> &'static str;

    /// How its levels are drafted, if they can be.
    fn syllabus(&self) -> Option<&'static Syllabus> {
        None
    }

    /// The level's grids, `board` first.
    fn layers(&self) -> &'static [GridLayer] {
        &[GridLayer::BOARD]
    }

    fn shape(&self) -> GridShape {
        GridShape::Square
    }

    /// Whether pieces rest on the floor, so that a resize adds and removes rows at the top.
    fn resizes_at_top(&self) -> bool {
        false
    }

    /// Whether the seed deals the board's blank cells. A new seed then keeps the drawing, and generates no new board.
    fn seed_fills_blank_cells(&self) -> bool {
        false
    }

    /// The empty rows that a new level gets beneath its generated board.
    fn spare_rows(&self) -> u8 {
        0
    }

    /// How many of a board's rows a new seed fills.
    fn generated_rows(&self, height: u8) -> u8 {
        height
    }

    /// What is drawn beneath a cell's contents.
    fn ground(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        vec![cell.chequer()]
    }

    /// What is drawn for a cell's character in `board`.
    fn piece(&self, cell: &DrawnCell<'_>) -> Vec<CellArt> {
        cell.brush_art().into_iter().collect()
    }

    /// For a game whose levels cannot be tuned to a win rate, what to say in place of the buttons that do it.
    fn tuning_advice(&self) -> Option<&'static str> {
        None
    }

    /// The game's own keys that state something measured of a puzzle, and so go when the puzzle changes.
    fn measured_keys(&self) -> &'static [&'static str] {
        &[]
    }

    /// The keys that follow from the best line known.
    fn keys_of_best_line(&self, _level: &Level, _moves: u32, _is_optimal: bool) -> Vec<KeyChange> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridShape {
    Square,
    /// Every second row is one cell short and set in by half a cell, so that a cell touches six others.
    Hexagonal,
}

impl GridShape {
    /// Rows count from 0.
    pub fn is_short_row(self, row: u8) -> bool {
        self == GridShape::Hexagonal && row % 2 == 1
    }
}
