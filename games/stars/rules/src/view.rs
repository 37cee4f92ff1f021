//! What a screen or a bot may ask about a position.

use tilefair_core::{Cell, Colour, Size};

use super::board::{Board, Cells, Large, Sky, Spot};
use super::{Mode, Piece, Placed, Power, Scoring, Stars, Terms, frost, mode};

/// A group, and what popping it now would give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub colour: Colour,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub points: i64,
    pub earns: Option<Power>,
}

/// What a power-up would remove, and score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// In reading order.
    pub pieces: Vec<Placed>,
    pub points: i64,
}

impl Stars {
    pub fn size(&self) -> Size {
        self.terms.size
    }

    pub fn mode(&self) -> Mode {
        self.terms.mode
    }

    pub fn scoring(&self) -> Scoring {
        self.terms.scoring
    }

    /// New stars are drawn from this many colours.
    pub fn colours(&self) -> u8 {
        self.terms.colours
    }

    /// The pieces as bits, for a search.
    #[inline(always)]
    pub fn sky<C: Cells>(&self) -> Sky<C> {
        self.sky.convert()
    }

    /// The same, for a search of a board that [is plain](Stars::is_plain).
    #[inline(always)]
    pub fn board<C: Cells>(&self) -> Board<C> {
        self.sky.board().convert()
    }

    /// Whether the board has no meteor, moon or frost.
    pub fn is_plain(&self) -> bool {
        self.sky.is_plain()
    }

    pub fn has_group(&self) -> bool {
        self.has_group
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.piece(cell).ok()
    }

    pub fn colour_at(&self, cell: Cell) -> Option<Colour> {
        self.star_at(cell).ok()
    }

    /// Every piece, in reading order.
    pub fn pieces(&self) -> Vec<Placed> {
        self.list(self.sky.pieces())
    }

    /// The `frost` grid, unless no star is frosted.
    pub fn frost_rows(&self) -> Option<Vec<String>> {
        frost::draw(&self.sky, self.terms.size)
    }

    pub fn pieces_left(&self) -> u32 {
        self.sky.pieces().count()
    }

    pub fn stars_left(&self) -> u32 {
        self.sky.stars().count()
    }

    pub fn meteors_left(&self) -> u32 {
        self.sky.meteors().count()
    }

    pub fn began_with_meteors(&self) -> bool {
        self.began_with_meteors
    }

    pub fn moons_left(&self) -> u32 {
        self.sky.moons().count()
    }

    /// The group that a tap on this cell would pop.
    pub fn group_at(&self, cell: Cell) -> Option<Group> {
        let group = self.joined_to(cell);
        let stars = Some(group.count()).filter(|&stars| stars > 0)?;
        let (points, earns) = (self.terms.scoring.pop(stars, self.combo), self.power_for(stars));
        Some(Group { colour: self.colour_at(cell)?, cells: self.cells(group), points, earns })
    }

    /// What a Bomb or a Colour Bomb aimed at this cell would do, whether or not one is held.
    pub fn reach(&self, power: Power, cell: Cell) -> Option<Reach> {
        let struck = Some(self.struck(power, cell)).filter(|struck| !struck.is_empty())?;
        Some(Reach { pieces: self.list(struck), points: self.points_for(&struck) })
    }

    /// Whether the game goes on only because a power-up is held.
    pub fn needs_power(&self) -> bool {
        !self.status.has_ended() && !self.has_group
    }

    /// The pops so far in the chain, which is the combo that the next pop is paid for. 0 in a scoring without one.
    pub fn combo(&self) -> u32 {
        self.combo
    }

    pub fn pops_made(&self) -> u32 {
        self.pops
    }

    pub fn move_limit(&self) -> Option<u32> {
        self.terms.moves
    }

    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        self.terms.moves.map(|limit| limit.saturating_sub(self.pops))
    }

    /// The score that wins a `challenge`.
    pub fn target(&self) -> Option<i64> {
        self.terms.target
    }

    /// In `endless`, the pops from one row to the next at the present score.
    pub fn pops_per_row(&self) -> Option<u32> {
        (self.terms.mode == Mode::Endless).then(|| mode::pops_per_row(self.score))
    }

    /// In `endless`, the pops until the next row rises: 1 means straight after the next.
    pub fn pops_until_rise(&self) -> Option<u32> {
        self.pops_per_row().map(|pops| pops.saturating_sub(self.pops_since_rise))
    }

    pub fn column_height(&self, col: u8) -> u8 {
        if col < self.terms.size.width { self.sky.pieces().column(col).count_ones() as u8 } else { 0 }
    }

    /// The empty rows above the tallest column.
    pub fn headroom(&self) -> u8 {
        let (stars, size) = (self.sky.pieces(), self.terms.size);
        size.height - (0..size.width).fold(0, |levels, col| levels | stars.column(col)).count_ones() as u8
    }

    /// In `endless`, the columns that the next row or the one after would overflow.
    pub fn columns_in_danger(&self) -> Vec<u8> {
        let Terms { size, mode, .. } = self.terms;
        (0..size.width).filter(|&col| mode == Mode::Endless && self.column_height(col) + 1 >= size.height).collect()
    }

    pub fn in_danger(&self) -> bool {
        !self.columns_in_danger().is_empty()
    }

    #[inline]
    pub(super) fn spot(&self, cell: Cell) -> Option<Spot> {
        Spot::of(cell, self.terms.size)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        spot.cell(self.terms.size)
    }

    pub(super) fn joined_to(&self, cell: Cell) -> Large {
        self.spot(cell).map_or(Large::none(), |spot| self.sky.group_at(spot))
    }

    pub(super) fn cells(&self, set: Large) -> Vec<Cell> {
        let mut cells: Vec<Cell> = set.spots().into_iter().map(|spot| self.cell(spot)).collect();
        cells.sort_unstable();
        cells
    }

    pub(super) fn list(&self, set: Large) -> Vec<Placed> {
        self.cells(set).into_iter().filter_map(|cell| Some(Placed { cell, piece: self.piece_at(cell)? })).collect()
    }
}
