//! How one cell is drawn in the editor. Lengths are in hundredths of a cell, and classes are those of its styles.

use tilefair_core::{Cell, Size};

use crate::{Brush, GridLayer, Palette};

/// Something centred on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellArt {
    /// A rounded square, or a disc on a hexagonal grid.
    Patch {
        side: i32,
        class: &'static str,
    },
    Sprite {
        id: String,
        side: i32,
        class: &'static str,
    },
}

impl CellArt {
    /// A sprite that fills the cell.
    pub fn sprite(id: &str) -> CellArt {
        CellArt::Sprite { id: id.to_owned(), side: 100, class: "" }
    }

    /// What a brush paints. A character that no brush paints is drawn as a question mark.
    pub fn of_brush(brush: Option<&Brush>) -> Option<CellArt> {
        match brush {
            Some(brush) => (!brush.is_eraser()).then(|| CellArt::sprite(&brush.sprite)),
            None => Some(CellArt::Sprite { id: "ui-help".to_owned(), side: 70, class: "unknown" }),
        }
    }
}

/// A cell that is to be drawn.
pub struct DrawnCell<'a> {
    pub cell: Cell,
    pub board_size: Size,
    /// Its character in `board`, as the maker wrote it.
    pub symbol: char,
    /// Its character in the board that the seed deals, if that is to be shown.
    pub dealt: Option<char>,
    pub palette: &'a Palette,
}

impl DrawnCell<'_> {
    pub fn brush(&self) -> Option<&Brush> {
        self.palette.brush(&GridLayer::BOARD, self.symbol)
    }

    pub fn brush_art(&self) -> Option<CellArt> {
        CellArt::of_brush(self.brush())
    }

    /// Its square of a chequered board.
    pub fn chequer(&self) -> CellArt {
        let is_even = (self.cell.col + self.cell.row).is_multiple_of(2);
        CellArt::Patch { side: 96, class: if is_even { "square" } else { "square odd" } }
    }

    pub fn is_on_edge(&self) -> bool {
        let sides = [(self.cell.col, self.board_size.width), (self.cell.row, self.board_size.height)];
        sides.iter().any(|&(place, side)| place == 0 || place + 1 == side)
    }
}
