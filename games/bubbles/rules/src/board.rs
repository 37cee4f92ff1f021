//! The bubbles that hang from the ceiling.

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Colour};

use super::{Bubble, COLOURS, Cells, Layout};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board<const PAGES: usize = 1> {
    pub(super) layout: Layout,
    occupied: Cells<PAGES>,
    pub(super) coloured: [Cells<PAGES>; COLOURS.len()],
    stones: Cells<PAGES>,
    bombs: Cells<PAGES>,
    /// Boxed, so that a search on a board with none does not copy them.
    pub(super) covers: Option<Box<Covers<PAGES>>>,
}

/// Where a board's covers are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Covers<const PAGES: usize> {
    pub fireflies: Cells<PAGES>,
    pub cages: Cells<PAGES>,
    /// The chameleons, by the colour that each takes next.
    pub turning_to: [Cells<PAGES>; COLOURS.len()],
}

impl<const PAGES: usize> Covers<PAGES> {
    pub fn map<const OTHER: usize>(&self, change: impl Fn(&Cells<PAGES>) -> Cells<OTHER>) -> Covers<OTHER> {
        let (fireflies, cages) = (change(&self.fireflies), change(&self.cages));
        Covers { fireflies, cages, turning_to: self.turning_to.each_ref().map(change) }
    }
}

impl<const PAGES: usize> Board<PAGES> {
    pub fn empty(width: u8) -> Self {
        let none = Cells::NONE;
        Board {
            layout: Layout::new(width),
            occupied: none,
            coloured: [none; _],
            stones: none,
            bombs: none,
            covers: None,
        }
    }

    #[inline]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
    pub fn occupied(&self) -> Cells<PAGES> {
        self.occupied
    }

    /// The cells that hold this kind of bubble.
    #[inline]
    pub fn holding(&self, bubble: Bubble) -> Cells<PAGES> {
        match bubble {
            Bubble::Coloured(colour) => self.coloured.get(colour.index()).copied().unwrap_or_default(),
            Bubble::Stone => self.stones,
            Bubble::Bomb => self.bombs,
        }
    }

    /// The cells that hold a bubble of any colour.
    #[inline]
    pub fn coloured(&self) -> Cells<PAGES> {
        self.occupied - self.stones - self.bombs
    }

    /// The colours on the board, in their usual order. Both of a chameleon's count.
    pub fn colours(&self) -> ArrayVec<Colour, { COLOURS.len() }> {
        let mut colours = ArrayVec::new();
        for (colour, cells) in COLOURS.into_iter().zip(&self.coloured) {
            if !cells.is_empty() || self.will_turn_to(colour) {
                colours.push(colour);
            }
        }
        colours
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
    pub fn loose(&self) -> Cells<PAGES> {
        self.occupied - self.layout.joined(self.layout.top_row(), self.occupied)
    }

    /// The empty rows between the lowest bubble and the deadline; negative once a bubble is across it.
    #[inline]
    pub fn headroom(&self) -> i32 {
        i32::from(Layout::SAFE_ROWS) - i32::from(self.layout.depth) - i32::from(self.occupied.height())
    }

    /// The rows in a level's characters, down to the lowest bubble.
    pub fn rows(&self) -> Vec<String> {
        self.layout.draw(self.occupied.height(), &|cell| self.get(cell).map_or('.', Bubble::letter))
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
    pub fn remove(&mut self, cells: Cells<PAGES>) {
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

    /// The page that starts at a row, as a board of its own.
    #[inline]
    pub(super) fn page_from(&self, row: u8, layout: Layout) -> Board {
        let page = |set: &Cells<PAGES>| set.page_from(row);
        Board {
            layout,
            occupied: page(&self.occupied),
            coloured: self.coloured.each_ref().map(page),
            stones: page(&self.stones),
            bombs: page(&self.bombs),
            covers: self.covers.as_ref().map(|covers| Box::new(covers.map(page))),
        }
    }

    pub(super) fn bubbles_in(&self, cells: Cells<PAGES>) -> Vec<(Cell, Bubble)> {
        cells.iter().filter_map(|cell| Some((cell, self.get(cell)?))).collect()
    }

    #[inline]
    fn change_each_set(&mut self, change: impl Fn(Cells<PAGES>) -> Cells<PAGES>) {
        for set in &mut self.coloured {
            *set = change(*set);
        }
        [self.occupied, self.stones, self.bombs] = [change(self.occupied), change(self.stones), change(self.bombs)];
        if let Some(covers) = &mut self.covers {
            **covers = covers.map(|&set| change(set));
        }
    }
}
