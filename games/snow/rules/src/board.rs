//! The tiles, and when their lanterns count as joined.

use std::fmt;

use tilefair_core::{Cell, Size};

use super::Cells;

/// The fixed ones come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Lantern,
    Fir,
    Rock,
    Ice,
    Boulder,
    Cabin,
}

impl Tile {
    pub const ALL: [Tile; 6] = [Tile::Lantern, Tile::Fir, Tile::Rock, Tile::Ice, Tile::Boulder, Tile::Cabin];
    pub const SCENERY: [Tile; 3] = [Tile::Fir, Tile::Rock, Tile::Ice];

    pub fn character(self) -> char {
        match self {
            Tile::Lantern => '*',
            Tile::Fir => 'A',
            Tile::Rock => 'B',
            Tile::Ice => 'C',
            Tile::Boulder => '#',
            Tile::Cabin => 'H',
        }
    }

    /// Whether it can never be swapped.
    pub fn is_fixed(self) -> bool {
        matches!(self, Tile::Boulder | Tile::Cabin)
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
    movable: Cells,
    firm: Cells,
    by_tile: [Cells; Tile::ALL.len()],
}

impl Board {
    /// `tiles` names each cell once.
    pub(super) fn new(size: Size, tiles: impl IntoIterator<Item = (Cell, Tile)>) -> Board {
        let mut by_tile = [Cells::NONE; Tile::ALL.len()];
        for (cell, tile) in tiles {
            by_tile[tile as usize] = by_tile[tile as usize].with(cell);
        }
        let (inner, fixed) = (Cells::inner(size), by_tile[Tile::Boulder as usize] | by_tile[Tile::Cabin as usize]);
        Board { size, inner, movable: Cells::all(size) - fixed, firm: inner - fixed, by_tile }
    }

    pub(super) fn with_thin_ice(self, ice: Cells) -> Board {
        Board { firm: self.firm - ice, ..self }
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

    /// The cells whose tiles are not fixed.
    pub fn movable(&self) -> Cells {
        self.movable
    }

    /// The cells on which a lantern burns: inside the ring, and with no fixed tile or thin ice.
    pub fn firm(&self) -> Cells {
        self.firm
    }

    pub fn has_fixed_tiles(&self) -> bool {
        !(self.cells_of(Tile::Boulder) | self.cells_of(Tile::Cabin)).is_empty()
    }

    /// Whether it has only lanterns and scenery, on firm ground.
    pub fn is_plain(&self) -> bool {
        self.firm == self.inner && !self.has_fixed_tiles()
    }

    /// The outer ring, where the snow is too deep for a lantern to burn.
    pub fn ring(&self) -> Cells {
        Cells::all(self.size) - self.inner
    }

    /// The inner cell nearest to a cell. It lies on a shortest way from there to every other inner cell.
    pub fn nearest_inner(&self, cell: Cell) -> Cell {
        Cell::new(cell.col.clamp(1, self.size.width - 2), cell.row.clamp(1, self.size.height - 2))
    }

    pub fn lit(&self) -> Cells {
        self.lanterns() & self.firm
    }

    /// The lanterns on the outer ring or on thin ice.
    pub fn unlit(&self) -> Cells {
        self.lanterns() - self.firm
    }

    /// The lit lanterns, in groups joined side to side. An unlit lantern joins nothing.
    pub fn groups(&self) -> Vec<Cells> {
        self.lit().groups().collect()
    }

    pub fn is_solved(&self) -> bool {
        self.unlit().is_empty() && self.lanterns().is_one_group() && self.dark_cabins().is_empty()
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

    /// Both cells must be movable.
    pub(super) fn swapped(mut self, one: Cell, other: Cell) -> Board {
        self.swap(one, other);
        self
    }

    pub(super) fn swap(&mut self, one: Cell, other: Cell) {
        let pair = Cells::only(one).with(other);
        for cells in &mut self.by_tile[..Tile::Boulder as usize] {
            let held = *cells & pair;
            if !held.is_empty() && held != pair {
                *cells = (*cells | pair) - held;
            }
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        [self.rows(), self.floor_rows().unwrap_or_default()].concat().fmt(out)
    }
}
