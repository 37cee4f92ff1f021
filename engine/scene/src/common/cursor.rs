//! The keyboard's place on a square grid.

use tilefair_core::{Cell, Size};

use crate::{Draw, Key, Layer, Point, Sprite};

/// It appears at the first key, and hides when a pointer takes over.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    size: Size,
    cell: Cell,
    shown: bool,
}

impl Cursor {
    pub fn new(size: Size) -> Cursor {
        Cursor { size, cell: Cell::new(size.width / 2, size.height / 2), shown: false }
    }

    /// Its cell, while it is shown.
    pub fn cell(&self) -> Option<Cell> {
        self.shown.then_some(self.cell)
    }

    /// Shows it, moves it for an arrow, and gives its cell. The first key only shows it, so that nothing is done blind.
    pub fn press(&mut self, key: Key) -> Cell {
        if let Some((right, down)) = key.step().filter(|_| self.shown) {
            self.cell = self.size.step(self.cell, right, down).unwrap_or(self.cell);
        }
        self.shown = true;
        self.cell
    }

    /// Hides it, to come back where the pointer was.
    pub fn follow_pointer(&mut self, at: Point) {
        self.cell = at.cell_in(self.size).unwrap_or(self.cell);
        self.shown = false;
    }

    pub fn draw(&self) -> Option<Draw> {
        self.cell().map(|cell| Draw::sprite(Sprite::new("fx-cursor"), Point::centre_of(cell)).on(Layer::Top))
    }
}
