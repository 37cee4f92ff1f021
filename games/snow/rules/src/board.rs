//! The tiles, and when their lanterns count as joined.

use std::fmt;

use tilefair_core::{Cell, Size};

use super::Cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Lantern,
    Fir,
    Rock,
    Ice,
}

impl Tile {
    pub const ALL: [Tile; 4] = [Tile::Lantern, Tile::Fir, Tile::Rock, Tile::Ice];
    pub const SCENERY: [Tile; 3] = [Tile::Fir, Tile::Rock, Tile::Ice];

    pub fn character(self) -> char {
        match self {
            Tile::Lantern => '*',
            Tile::Fir => 'A',
            Tile::Rock => 'B',
            Tile::Ice => 'C',
        }
    }

    pub fn from_character(character: char) -> Option<Tile> {
        Tile::ALL.into_iter().find(|tile| tile.character() == character)
    }
}

/// A rectangle with one tile on every cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    size: Size,
    inner: Cells,
    by_tile: [Cells; Tile::ALL.len()],
}

impl Board {
    /// `tiles` names each cell once.
    pub(super) fn new(size: Size, tiles: impl IntoIterator<Item = (Cell, Tile)>) -> Board {
        let mut by_tile = [Cells::NONE; Tile::ALL.len()];
        for (cell, tile) in tiles {
            by_tile[tile as usize] = by_tile[tile as usize].with(cell);
        }
        Board { size, inner: Cells::inner(size), by_tile }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        Tile::ALL.into_iter().find(|&tile| self.cells_of(tile).contains(cell))
    }

    pub fn cells_of(&self, tile: Tile) -> Cells {
        self.by_tile[tile as usize]
    }

    pub fn lanterns(&self) -> Cells {
        self.cells_of(Tile::Lantern)
    }

    /// The cells inside the outer ring.
    pub fn inner(&self) -> Cells {
        self.inner
    }

    /// The outer ring, where the snow is too deep for a lantern to burn.
    pub fn ring(&self) -> Cells {
        Cells::all(self.size) - self.inner
    }

    /// The inner cell nearest to a cell. It lies on a shortest way from there to every other inner cell.
    pub fn nearest_inner(&self, cell: Cell) -> Cell {
        Cell::new(cell.col.clamp(1, self.size.width - 2), cell.row.clamp(1, self.size.height - 2))
    }

    /// The lanterns on the outer ring.
    pub fn unlit(&self) -> Cells {
        self.lanterns() - self.inner
    }

    /// The lit lanterns, in groups joined side to side. An unlit lantern joins nothing.
    pub fn groups(&self) -> Vec<Cells> {
        (self.lanterns() & self.inner).groups().collect()
    }

    pub fn is_solved(&self) -> bool {
        self.unlit().is_empty() && self.lanterns().is_one_group()
    }

    /// The order in which a solved board lights from end to end: each entry is one step further along the trail.
    pub fn trail(&self) -> Option<Vec<Cells>> {
        let lanterns = self.lanterns();
        let from_each = lanterns.iter().map(|start| lanterns.ripples_from(Cells::only(start)).collect::<Vec<_>>());
        self.is_solved().then(|| from_each.min_by_key(|ripples| std::cmp::Reverse(ripples.len())))?
    }

    pub fn rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.tile(cell).map_or('?', Tile::character))
    }

    /// Both cells must be on the board.
    pub(super) fn swapped(mut self, one: Cell, other: Cell) -> Board {
        let pair = Cells::only(one).with(other);
        for cells in &mut self.by_tile {
            let held = *cells & pair;
            if !held.is_empty() && held != pair {
                *cells = (*cells | pair) - held;
            }
        }
        self
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().fmt(out)
    }
}
