//! The board, as a few sets of cells.

use std::fmt;

use tilefair_core::{Cell, Colour, Size};

use super::obstacles::Obstacles;
use super::{COLOURS, Cells, Cover, Obstacle, Occupant, Piece, Power, Tile};

/// The kind of a new fruit that has yet to be given its colour.
const UNPAINTED: usize = 0b111;

/// What is on every cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: Cells,
    missing: Cells,
    fruit: Cells,
    powers: Cells,
    /// The three bits of each fruit's colour or each power's kind; clear where there is neither.
    /// Comparing these compares all six colours at once.
    kind: [Cells; 3],
    pub(super) obstacles: Obstacles,
}

impl Board {
    /// An empty board without its `missing` cells.
    pub(super) fn new(size: Size, missing: Cells) -> Board {
        let (cells, none) = (Cells::within(size) - missing, Cells::NONE);
        Board { size, cells, missing, fruit: none, powers: none, kind: [none; 3], obstacles: Obstacles::default() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell that exists.
    #[inline]
    pub fn cells(&self) -> Cells {
        self.cells
    }

    #[inline]
    pub fn missing(&self) -> Cells {
        self.missing
    }

    /// Every fruit, covered or not.
    #[inline]
    pub fn fruit(&self) -> Cells {
        self.fruit
    }

    /// Every fruit of one colour, covered or not.
    #[inline]
    pub fn fruit_of(&self, colour: Colour) -> Cells {
        if colour.index() < COLOURS.len() { self.of_kind(self.fruit, colour.index()) } else { Cells::NONE }
    }

    #[inline]
    pub fn powers(&self) -> Cells {
        self.powers
    }

    #[inline]
    pub fn powers_of(&self, power: Power) -> Cells {
        self.of_kind(self.powers, power as usize)
    }

    /// Powers and uncovered fruit.
    #[inline]
    pub fn loose(&self) -> Cells {
        (self.fruit | self.powers) - self.obstacles.fixed()
    }

    /// Shells, seaweed and covered fruit.
    #[inline]
    pub fn fixed(&self) -> Cells {
        self.obstacles.fixed()
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.cells - self.fruit - self.powers - self.obstacles.fixed()
    }

    /// The cells that hold an obstacle.
    #[inline]
    pub fn holding(&self, obstacle: Obstacle) -> Cells {
        self.obstacles.layers(obstacle)[0]
    }

    /// The hits that it would take to be rid of an obstacle everywhere.
    #[inline]
    pub fn layers(&self, obstacle: Obstacle) -> u32 {
        self.obstacles.layers(obstacle).iter().map(|layer| layer.len()).sum()
    }

    /// What is at a cell. Beyond the board, the occupant is [`Occupant::Missing`].
    pub fn tile(&self, cell: Cell) -> Tile {
        let depth = |obstacle| self.obstacles.depth(obstacle, cell);
        let occupant = match self.piece(cell) {
            Some(piece) => piece.into(),
            None if !self.cells.contains(cell) => Occupant::Missing,
            None if depth(Obstacle::Shell) > 0 => Occupant::Shell(depth(Obstacle::Shell)),
            None if depth(Obstacle::Seaweed) > 0 => Occupant::Seaweed,
            None => Occupant::Empty,
        };
        let cover = match (depth(Obstacle::Net), depth(Obstacle::Ice)) {
            (0, 0) => Cover::None,
            (_, 0) => Cover::Net,
            (_, layers) => Cover::Ice(layers),
        };
        Tile { occupant, cover, syrup: depth(Obstacle::Syrup) }
    }

    /// The fruit or power at a cell, covered or not.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.colour(cell).map(Piece::Fruit).or_else(|| self.power(cell).map(Piece::Power))
    }

    #[inline]
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.fruit.contains(cell).then(|| COLOURS.get(self.kind_at(cell)).copied())?
    }

    #[inline]
    pub fn power(&self, cell: Cell) -> Option<Power> {
        self.powers.contains(cell).then(|| Power::ALL.get(self.kind_at(cell)).copied())?
    }

    /// The `board` grid.
    pub fn rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.tile(cell).occupant.symbol())
    }

    /// The `cover` grid.
    pub fn cover_rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.tile(cell).cover.symbol())
    }

    /// The `floor` grid.
    pub fn floor_rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.tile(cell).floor_symbol())
    }

    /// The fruit that would match the one so many columns right and rows down. Fruit in ice match nothing.
    #[inline(always)]
    pub fn alike(&self, right: i32, down: i32) -> Cells {
        let matchable = self.fruit - self.holding(Obstacle::Ice) - self.unpainted();
        let [low, middle, high] = self.kind;
        let unlike = (low ^ low.seen_at(right, down))
            | (middle ^ middle.seen_at(right, down))
            | (high ^ high.seen_at(right, down));
        (matchable & matchable.seen_at(right, down)) - unlike
    }

    #[inline]
    pub(super) fn unpainted(&self) -> Cells {
        self.kind[0] & self.kind[1] & self.kind[2]
    }

    /// Puts fruit of no colour yet on these cells.
    #[inline]
    pub(super) fn put_unpainted(&mut self, cells: Cells) {
        self.fruit |= cells;
        self.set_kind(cells, UNPAINTED);
    }

    /// Gives a fruit its colour.
    #[inline]
    pub(super) fn paint(&mut self, cell: Cell, colour: Colour) {
        self.set_kind(Cells::of(cell), colour.index());
    }

    /// Puts a piece on an empty cell.
    pub(super) fn put(&mut self, cell: Cell, piece: Piece) {
        let (family, kind) = match piece {
            Piece::Fruit(colour) => (&mut self.fruit, colour.index()),
            Piece::Power(power) => (&mut self.powers, power as usize),
        };
        *family |= Cells::of(cell);
        self.set_kind(Cells::of(cell), kind);
    }

    #[inline]
    pub(super) fn remove_pieces(&mut self, cells: Cells) {
        self.rearrange(|plane| plane - cells);
    }

    /// Exchanges the pieces of two cells, either of which may be empty.
    #[inline]
    pub(super) fn exchange(&mut self, one: Cell, other: Cell) {
        let both = Cells::of(one) | Cells::of(other);
        self.rearrange(|plane| {
            let mut flipped = Cells::NONE;
            flipped.set(both, plane.contains(one) != plane.contains(other));
            plane ^ flipped
        });
    }

    /// Moves pieces about, by doing the same to each set that describes them.
    #[inline(always)]
    pub(super) fn rearrange(&mut self, change: impl Fn(Cells) -> Cells) {
        let [low, middle, high] = &mut self.kind;
        for plane in [&mut self.fruit, &mut self.powers, low, middle, high] {
            *plane = change(*plane);
        }
    }

    #[inline]
    fn kind_at(&self, cell: Cell) -> usize {
        self.kind.iter().rev().fold(0, |kind, bit| kind << 1 | usize::from(bit.contains(cell)))
    }

    #[inline]
    fn set_kind(&mut self, cells: Cells, kind: usize) {
        for (place, bit) in self.kind.iter_mut().enumerate() {
            bit.set(cells, kind >> place & 1 == 1);
        }
    }

    #[inline]
    fn of_kind(&self, among: Cells, kind: usize) -> Cells {
        let narrow =
            |left, (place, &bit): (usize, &Cells)| if kind >> place & 1 == 1 { left & bit } else { left - bit };
        self.kind.iter().enumerate().fold(among, narrow)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut grids = out.debug_struct("Board");
        grids
            .field("board", &self.rows())
            .field("cover", &self.cover_rows())
            .field("floor", &self.floor_rows())
            .finish()
    }
}
