//! The bubbles that hang from the ceiling.

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Colour};

use super::{Bubble, COLOURS, Cells, Layout};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    layout: Layout,
    occupied: Cells,
    coloured: [Cells; COLOURS.len()],
    stones: Cells,
    bombs: Cells,
}

impl Board {
    pub fn empty(width: u8) -> Board {
        let none = Cells::NONE;
        Board { layout: Layout::new(width), occupied: none, coloured: [none; _], stones: none, bombs: none }
    }

    #[inline]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
    pub fn occupied(&self) -> Cells {
        self.occupied
    }

    /// The cells that hold this kind of bubble.
    #[inline]
    pub fn holding(&self, bubble: Bubble) -> Cells {
        match bubble {
            Bubble::Coloured(colour) => self.coloured.get(colour.index()).copied().unwrap_or_default(),
            Bubble::Stone => self.stones,
            Bubble::Bomb => self.bombs,
        }
    }

    /// The cells that hold a bubble of any colour.
    #[inline]
    pub fn coloured(&self) -> Cells {
        self.occupied - self.stones - self.bombs
    }

    /// The colours on the board, in their usual order.
    pub fn colours(&self) -> ArrayVec<Colour, { COLOURS.len() }> {
        COLOURS.into_iter().filter(|colour| !self.coloured[colour.index()].is_empty()).collect()
    }

    pub fn get(&self, cell: Cell) -> Option<Bubble> {
        let mut kinds = COLOURS.into_iter().map(Bubble::Coloured).chain([Bubble::Stone, Bubble::Bomb]);
        kinds.find(|&kind| self.holding(kind).contains(cell))
    }

    /// Every bubble, in reading order.
    pub fn bubbles(&self) -> Vec<(Cell, Bubble)> {
        self.bubbles_in(self.occupied)
    }

    /// The bubbles with no chain to the ceiling.
    #[inline]
    pub fn loose(&self) -> Cells {
        self.occupied - self.layout.joined(self.layout.top_row(), self.occupied)
    }

    /// The empty rows between the lowest bubble and the deadline; negative once a bubble is across it.
    #[inline]
    pub fn headroom(&self) -> i32 {
        i32::from(Layout::SAFE_ROWS) - i32::from(self.layout.depth) - i32::from(self.occupied.height())
    }

    /// The rows in a level's characters, down to the lowest bubble.
    pub fn rows(&self) -> Vec<String> {
        let letter = |cell| self.get(cell).map_or('.', Bubble::letter);
        (0..self.occupied.height()).map(|row| self.layout.row(row).map(letter).collect()).collect()
    }

    /// Puts a bubble in a free cell.
    #[inline]
    pub fn put(&mut self, cell: Cell, bubble: Bubble) {
        let kind = match bubble {
            Bubble::Coloured(colour) => &mut self.coloured[colour.index()],
            Bubble::Stone => &mut self.stones,
            Bubble::Bomb => &mut self.bombs,
        };
        *kind = *kind | Cells::only(cell);
        self.occupied = self.occupied | Cells::only(cell);
    }

    #[inline]
    pub fn remove(&mut self, cells: Cells) {
        self.change_each_set(|set| set - cells);
    }

    pub fn lower_ceiling(&mut self) {
        self.layout.depth += 1;
    }

    /// Moves every bubble down a row, which leaves an empty top row of the other length.
    pub(super) fn make_room_at_top(&mut self) {
        self.change_each_set(Cells::lowered);
        self.layout.short_top = !self.layout.short_top;
    }

    pub(super) fn bubbles_in(&self, cells: Cells) -> Vec<(Cell, Bubble)> {
        cells.iter().filter_map(|cell| Some((cell, self.get(cell)?))).collect()
    }

    #[inline]
    fn change_each_set(&mut self, change: impl Fn(Cells) -> Cells) {
        for set in &mut self.coloured {
            *set = change(*set);
        }
        [self.occupied, self.stones, self.bombs] = [change(self.occupied), change(self.stones), change(self.bombs)];
    }
}
