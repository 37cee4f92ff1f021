//! The board, as a few sets of cells.

use std::fmt;

use tilefair_core::{Cell, Colour, Size};

use crate::cells::Cells;
use crate::currents::Currents;
use crate::direction::Direction;
use crate::layers::Layers;
use crate::obstacles::{GridKey, Obstacle, Placement, Wear, obstacles_where};
use crate::tile::{COLOURS, Occupant, Piece, Power, Stack, Tile};

/// The kind of a new fruit that has yet to be given its colour.
const UNPAINTED: usize = 0b111;

/// The kind of a loose obstacle is its place in this list.
const LOOSE: &[Obstacle] = obstacles_where!(|spec| spec.is_loose());
const _: () = assert!(LOOSE.len() <= UNPAINTED, "the kinds of loose obstacle must fit in three bits");

/// What is on every cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: Cells,
    missing: Cells,
    /// The lowest cell of each column.
    lowest: Cells,
    /// Fruit are in the first set alone, powers in the second alone, and loose obstacles in both.
    /// Each further set would slow every fall.
    family: [Cells; 2],
    /// The three bits of each fruit's colour, another piece's kind or a fixed obstacle's variant; otherwise clear.
    /// Comparing these compares all six colours at once.
    kind: [Cells; 3],
    pub(super) layers: Layers,
    pub(super) currents: Currents,
}

impl Board {
    /// An empty board without its `missing` cells.
    pub(super) fn new(size: Size, missing: Cells) -> Board {
        let (cells, none) = (Cells::within(size) - missing, Cells::NONE);
        let lowest = cells - cells.poured(-1, missing).shifted(0, -1);
        let (layers, currents) = (Layers::default(), Currents::default());
        Board { size, cells, missing, lowest, family: [none; 2], kind: [none; 3], layers, currents }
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

    /// The lowest cell of each column.
    #[inline]
    pub fn lowest(&self) -> Cells {
        self.lowest
    }

    #[inline]
    pub fn currents(&self) -> &Currents {
        &self.currents
    }

    /// Every fruit, covered or not.
    #[inline]
    pub fn fruit(&self) -> Cells {
        self.family[0] - self.family[1]
    }

    /// Every fruit of one colour, covered or not.
    #[inline]
    pub fn fruit_of(&self, colour: Colour) -> Cells {
        if colour.index() < COLOURS.len() { self.of_kind(self.fruit(), colour.index()) } else { Cells::NONE }
    }

    #[inline]
    pub fn powers(&self) -> Cells {
        self.family[1] - self.family[0]
    }

    #[inline]
    pub fn powers_of(&self, power: Power) -> Cells {
        self.of_kind(self.powers(), power as usize)
    }

    /// Powers, uncovered fruit and loose obstacles.
    #[inline]
    pub fn loose(&self) -> Cells {
        self.pieces() - self.fixed()
    }

    #[inline]
    pub fn loose_fruit(&self) -> Cells {
        self.fruit() - self.fixed()
    }

    /// Fixed obstacles and covered fruit.
    #[inline]
    pub fn fixed(&self) -> Cells {
        self.layers.fixed()
    }

    /// The cells with an obstacle above the floor, fixed or loose.
    #[inline]
    pub fn obstructed(&self) -> Cells {
        self.fixed() | self.loose_obstacles()
    }

    /// The obstacles that nothing removes.
    #[inline(always)]
    pub fn permanent(&self) -> Cells {
        self.holding_any(obstacles_where!(|spec| matches!(spec.wear, Wear::YieldsPearl)))
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.cells - self.pieces() - self.fixed()
    }

    /// The fruit that no cover keeps out of matches.
    #[inline(always)]
    pub fn matchable(&self) -> Cells {
        let sealed = obstacles_where!(|spec| matches!(spec.placement, Placement::Cover { fruit_can_match: false }));
        self.fruit() - self.holding_any(sealed)
    }

    /// The cells that hold an obstacle.
    #[inline(always)]
    pub fn holding(&self, obstacle: Obstacle) -> Cells {
        match loose_kind(obstacle) {
            Some(kind) => self.of_kind(self.loose_obstacles(), kind),
            None => self.layers.cells_of(obstacle),
        }
    }

    #[inline(always)]
    pub(super) fn holding_any(&self, obstacles: &[Obstacle]) -> Cells {
        obstacles.iter().fold(Cells::NONE, |cells, &obstacle| cells | self.holding(obstacle))
    }

    /// The hits that it would take to be rid of an obstacle everywhere.
    #[inline]
    pub fn layers(&self, obstacle: Obstacle) -> u32 {
        match loose_kind(obstacle) {
            Some(_) => self.holding(obstacle).len(),
            None => self.layers.sum(obstacle, self.first_cells(obstacle)),
        }
    }

    /// One cell for each obstacle of a kind: of a square, its top left.
    #[inline]
    pub fn first_cells(&self, obstacle: Obstacle) -> Cells {
        let cells = self.holding(obstacle);
        if obstacle.spec().is_square() { self.of_kind(cells, 0) } else { cells }
    }

    /// What a goal counts of an obstacle: its layers, or else how many there are.
    #[inline]
    pub fn count(&self, obstacle: Obstacle) -> u32 {
        if obstacle.spec().is_layered() { self.layers(obstacle) } else { self.first_cells(obstacle).len() }
    }

    /// What is at a cell. Beyond the board, the occupant is [`Occupant::Missing`].
    pub fn tile(&self, cell: Cell) -> Tile {
        let occupant = match self.piece(cell) {
            Some(piece) => piece.into(),
            None if !self.cells.contains(cell) => Occupant::Missing,
            None => self.stack(GridKey::Board, cell).map_or(Occupant::Empty, Occupant::Obstacle),
        };
        Tile { occupant, cover: self.stack(GridKey::Cover, cell), floor: self.stack(GridKey::Floor, cell) }
    }

    /// The piece at a cell, covered or not.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        let kind = self.kind_at(cell);
        match self.family.map(|set| set.contains(cell)) {
            [false, false] => None,
            [true, false] => COLOURS.get(kind).copied().map(Piece::Fruit),
            [false, true] => Power::ALL.get(kind).copied().map(Piece::Power),
            [true, true] => LOOSE.get(kind).copied().map(Piece::Obstacle),
        }
    }

    #[inline]
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.fruit().contains(cell).then(|| COLOURS.get(self.kind_at(cell)).copied())?
    }

    #[inline]
    pub fn power(&self, cell: Cell) -> Option<Power> {
        self.powers().contains(cell).then(|| Power::ALL.get(self.kind_at(cell)).copied())?
    }

    /// The `board` grid.
    pub fn rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.tile(cell).occupant.symbol())
    }

    /// The `cover` grid.
    pub fn cover_rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.tile(cell).cover.map_or('.', Stack::symbol))
    }

    /// The `floor` grid.
    pub fn floor_rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.tile(cell).floor.map_or('.', Stack::symbol))
    }

    /// The `current` grid.
    pub fn current_rows(&self) -> Vec<String> {
        self.size.draw(|cell| self.currents.at(cell).map_or('.', Direction::symbol))
    }

    /// The fruit that would match the one so many columns right and rows down.
    #[inline(always)]
    pub fn alike(&self, right: i32, down: i32) -> Cells {
        let matchable = self.matchable() - self.unpainted();
        (matchable & matchable.seen_at(right, down)) - self.unlike(right, down)
    }

    /// The cells whose colour or kind differs from that of the cell so many columns right and rows down.
    #[inline(always)]
    pub(super) fn unlike(&self, right: i32, down: i32) -> Cells {
        let [low, middle, high] = self.kind;
        (low ^ low.seen_at(right, down)) | (middle ^ middle.seen_at(right, down)) | (high ^ high.seen_at(right, down))
    }

    #[inline]
    pub(super) fn unpainted(&self) -> Cells {
        self.kind[0] & self.kind[1] & self.kind[2]
    }

    /// Puts fruit of no colour yet on these cells.
    #[inline]
    pub(super) fn put_unpainted(&mut self, cells: Cells) {
        self.family[0] |= cells;
        self.set_kind(cells, UNPAINTED);
    }

    /// Gives a fruit its colour.
    #[inline]
    pub(super) fn paint(&mut self, cell: Cell, colour: Colour) {
        self.set_kind(Cells::of(cell), colour.index());
    }

    /// Gives every unpainted fruit a colour, in reading order.
    #[inline(always)]
    pub(super) fn paint_all(&mut self, mut next: impl FnMut() -> Colour) {
        let unpainted = self.unpainted();
        for (bit, painted) in self.kind.iter_mut().zip(unpainted.numbered(|| next().index())) {
            *bit = (*bit - unpainted) | painted;
        }
    }

    /// Puts a piece on an empty cell.
    #[inline]
    pub(super) fn put(&mut self, cell: Cell, piece: Piece) {
        let (family, kind) = match piece {
            Piece::Fruit(colour) => ([true, false], colour.index()),
            Piece::Power(power) => ([false, true], power as usize),
            Piece::Obstacle(obstacle) => ([true, true], loose_kind(obstacle).unwrap_or(0)),
        };
        for (set, is_member) in self.family.iter_mut().zip(family) {
            set.set(Cells::of(cell), is_member);
        }
        self.set_kind(Cells::of(cell), kind);
    }

    /// Puts an obstacle in a cell that has room for it.
    #[inline]
    pub(super) fn add(&mut self, cell: Cell, stack: Stack) {
        match Occupant::Obstacle(stack).piece() {
            Some(piece) => self.put(cell, piece),
            None => self.layers.add(stack.obstacle, cell, stack.layers),
        }
        if !stack.obstacle.spec().is_layered() {
            self.set_kind(Cells::of(cell), stack.variant.into());
        }
    }

    /// The way that the obstacle in this cell faces.
    #[inline]
    pub(super) fn facing(&self, cell: Cell) -> Direction {
        Direction::ALL[self.kind_at(cell) % Direction::ALL.len()]
    }

    #[inline]
    pub(super) fn face(&mut self, cell: Cell, way: Direction) {
        self.set_kind(Cells::of(cell), way as usize);
    }

    #[inline]
    pub(super) fn remove_pieces(&mut self, cells: Cells) {
        self.rearrange(|plane| plane - cells);
    }

    /// Exchanges the pieces of two cells, either of which may be empty.
    #[inline]
    pub(super) fn exchange(&mut self, one: Cell, other: Cell) {
        let ([first, second], [low, middle, high]) = (&mut self.family, &mut self.kind);
        Cells::exchange([first, second, low, middle, high], one, other);
    }

    /// Moves pieces about, by doing the same to each set that describes them.
    #[inline(always)]
    pub(super) fn rearrange(&mut self, change: impl Fn(Cells) -> Cells) {
        let ([first, second], [low, middle, high]) = (&mut self.family, &mut self.kind);
        for plane in [first, second, low, middle, high] {
            *plane = change(*plane);
        }
    }

    #[inline(always)]
    fn pieces(&self) -> Cells {
        self.family[0] | self.family[1]
    }

    #[inline(always)]
    pub(super) fn loose_obstacles(&self) -> Cells {
        self.family[0] & self.family[1]
    }

    /// The obstacle of one grid that stays in this cell.
    fn stack(&self, grid: GridKey, cell: Cell) -> Option<Stack> {
        let stays_here = |obstacle: &Obstacle| {
            let spec = obstacle.spec();
            spec.grid() == grid && !spec.is_loose() && self.layers.cells_of(*obstacle).contains(cell)
        };
        let obstacle = Obstacle::ALL.into_iter().find(stays_here)?;
        let variant = if obstacle.spec().is_layered() { 0 } else { self.kind_at(cell) as u8 };
        Some(Stack { obstacle, layers: self.layers.sum(obstacle, Cells::of(cell)) as u8, variant })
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

#[inline(always)]
fn loose_kind(obstacle: Obstacle) -> Option<usize> {
    LOOSE.iter().position(|&loose| loose == obstacle)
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
