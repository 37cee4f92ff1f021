//! A level's grids as the maker drew them, whether or not the rules accept them.

use std::collections::BTreeSet;
use std::fmt;

use tilefair_core::{Cell, Keys, Size, Value};
use tilefair_editor::{Brush, EditorSpec, GridLayer, GridShape};
use tilefair_levels::KeyChange;
use tilefair_scene::common::words::list;

use super::document::LevelDocument;
use crate::text;

const BOARD: &str = GridLayer::BOARD.key;

/// A layer is named by its key. One that the game lacks holds nothing, and cannot be painted.
#[derive(Clone)]
pub struct LevelGrids {
    spec: &'static dyn EditorSpec,
    size: Size,
    /// For each of the game's layers, a rectangle in reading order. A short row leaves its last place unused.
    layers: Vec<Vec<char>>,
}

impl LevelGrids {
    /// `None` if the text names no game, or gives no grid that could be shown.
    pub fn of(document: &LevelDocument) -> Option<LevelGrids> {
        let (spec, keys) = (document.spec()?, document.keys()?);
        if keys.get(BOARD).is_some() {
            return LevelGrids::read(spec, keys, grid_size(spec, keys, BOARD)?);
        }
        let dealt = LevelGrids::dealt(document);
        if !spec.seed_fills_blank_cells() {
            return dealt;
        }
        let drawn = || spec.layers().iter().find_map(|layer| grid_size(spec, keys, layer.key));
        LevelGrids::read(spec, keys, dealt.map(|dealt| dealt.size).or_else(drawn)?)
    }

    /// The board that a player is given, if the level is good.
    pub fn dealt(document: &LevelDocument) -> Option<LevelGrids> {
        let resolved = document.level().ok()?.to_keys();
        LevelGrids::read(document.spec()?, &resolved, grid_size(document.spec()?, &resolved, BOARD)?)
    }

    fn blank(spec: &'static dyn EditorSpec, size: Size) -> LevelGrids {
        LevelGrids { spec, size, layers: spec.layers().iter().map(|layer| vec![layer.blank; size.area()]).collect() }
    }

    fn read(spec: &'static dyn EditorSpec, keys: &Keys, size: Size) -> Option<LevelGrids> {
        let mut grids = LevelGrids::blank(spec, size);
        for layer in spec.layers() {
            let grid = keys.grid(layer.key).ok()?;
            for (row, number) in grid.iter().flat_map(|grid| grid.rows()).zip(0..size.height) {
                for (&symbol, col) in row.characters.iter().zip(0..size.width) {
                    grids.put(layer.key, Cell::new(col, number), symbol);
                }
            }
        }
        Some(grids)
    }

    pub fn spec(&self) -> &'static dyn EditorSpec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn row_length(&self, row: u8) -> u8 {
        self.size.width - u8::from(self.spec.shape().is_short_row(row))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.size.height && cell.col < self.row_length(cell.row)
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.contains(cell))
    }

    pub fn layer(&self, key: &str) -> Option<&'static GridLayer> {
        self.spec.layers().iter().find(|layer| layer.key == key)
    }

    fn place_of(&self, layer: &str, cell: Cell) -> Option<(usize, usize)> {
        let depth = self.spec.layers().iter().position(|known| known.key == layer)?;
        self.contains(cell).then(|| (depth, self.size.index(cell)))
    }

    /// `None` off the board.
    pub fn get(&self, layer: &str, cell: Cell) -> Option<char> {
        self.place_of(layer, cell).map(|(depth, index)| self.layers[depth][index])
    }

    fn put(&mut self, layer: &str, cell: Cell, symbol: char) {
        if let Some((depth, index)) = self.place_of(layer, cell) {
            self.layers[depth][index] = symbol;
        }
    }

    pub fn has(&self, brush: &Brush) -> bool {
        self.cells().any(|cell| self.get(brush.layer, cell) == Some(brush.symbol))
    }

    fn can_hold(&self, layer: &GridLayer, cell: Cell) -> bool {
        self.get(BOARD, cell).is_some_and(layer.can_lie_with)
    }

    /// A layer is painted only where it can lie, and is erased when what it lay on goes.
    pub(super) fn paint(&mut self, layer: &str, cell: Cell, symbol: char) {
        self.put(layer, cell, symbol);
        for other in self.spec.layers() {
            if !self.can_hold(other, cell) {
                self.put(other.key, cell, other.blank);
            }
        }
    }

    /// The cell across the board's upright axis.
    pub fn mirrored(&self, cell: Cell) -> Cell {
        Cell::new(self.row_length(cell.row).saturating_sub(cell.col + 1), cell.row)
    }

    /// The cells that a fill reaches: those that join this one and hold the same in a layer.
    pub fn region(&self, layer: &str, start: Cell) -> Vec<Cell> {
        let Some(layer) = self.layer(layer) else { return Vec::new() };
        let is_alike =
            |&cell: &Cell| self.get(layer.key, cell) == self.get(layer.key, start) && self.can_hold(layer, cell);
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(cell) = waiting.pop() {
            if self.contains(cell) && reached.insert(cell) {
                waiting.extend(self.neighbours(cell).into_iter().filter(is_alike));
            }
        }
        reached.into_iter().collect()
    }

    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let shape = self.spec.shape();
        let slant = (shape == GridShape::Hexagonal).then(|| if shape.is_short_row(cell.row) { 1 } else { -1 });
        let slanted = slant.into_iter().flat_map(|right| [-1, 1].map(|down| self.size.step(cell, right, down)));
        self.size.neighbours(cell).chain(slanted.flatten()).collect()
    }

    /// Columns come and go at the right, and rows where the game says. The size is brought within the game's limits.
    pub(super) fn resized(&self, size: Size) -> LevelGrids {
        let within = |side: u8, limits: std::ops::RangeInclusive<u8>| side.clamp(*limits.start(), *limits.end());
        let size = Size::new(within(size.width, self.spec.widths()), within(size.height, self.spec.heights()));
        let drop = if self.spec.resizes_at_top() { size.height as i8 - self.size.height as i8 } else { 0 };
        let mut resized = LevelGrids::blank(self.spec, size);
        for (cell, moved) in self.cells().filter_map(|cell| Some((cell, size.step(cell, 0, drop)?))) {
            for layer in self.spec.layers() {
                resized.put(layer.key, moved, self.symbol(layer, cell));
            }
        }
        resized
    }

    pub(super) fn cleared(&self) -> LevelGrids {
        LevelGrids::blank(self.spec, self.size)
    }

    /// What a cell holds. One that is off the board is blank.
    pub(super) fn symbol(&self, layer: &GridLayer, cell: Cell) -> char {
        self.get(layer.key, cell).unwrap_or(layer.blank)
    }

    /// What a screen reader says of a cell.
    pub fn describe(&self, cell: Cell) -> String {
        let palette = self.spec.palette();
        let shown =
            self.spec.layers().iter().filter(|layer| layer.key == BOARD || self.symbol(layer, cell) != layer.blank);
        let name = |layer: &GridLayer| {
            let symbol = self.symbol(layer, cell);
            palette.brush(layer, symbol).map_or_else(|| text::unknown_symbol(symbol), |brush| brush.name.to_owned())
        };
        tilefair_scene::text::cell(cell, list(&shown.map(name).collect::<Vec<_>>()))
    }

    /// What makes a document's grids these. A `width` or `height` could then only disagree with them, so they go.
    pub(super) fn changes(&self, document: &LevelDocument) -> Vec<KeyChange> {
        let grid = |layer: &GridLayer| {
            let is_blank = self.cells().all(|cell| self.symbol(layer, cell) == layer.blank);
            let written = (layer.key == BOARD || !is_blank).then(|| self.write(layer, document.words(layer.key)));
            KeyChange::new(layer.key, written.map(|text| Value::Lines(text, None)))
        };
        ["width", "height"].map(KeyChange::remove).into_iter().chain(self.spec.layers().iter().map(grid)).collect()
    }

    /// A grid that has kept its shape keeps its spacing too.
    fn write(&self, layer: &GridLayer, old: Option<String>) -> String {
        let lengths = |old: &str| -> Vec<usize> {
            let length = |row: &str| row.chars().filter(|letter| !letter.is_whitespace()).count();
            old.lines().map(length).filter(|&length| length > 0).collect()
        };
        let shape: Vec<usize> = (0..self.size.height).map(|row| self.row_length(row).into()).collect();
        if let Some(old) = old.filter(|old| lengths(old) == shape) {
            let mut symbols = self.cells().map(|cell| self.symbol(layer, cell));
            return old
                .chars()
                .filter_map(|letter| if letter.is_whitespace() { Some(letter) } else { symbols.next() })
                .collect();
        }
        let row = |row: u8| {
            let symbols: Vec<String> =
                (0..self.row_length(row)).map(|col| self.symbol(layer, Cell::new(col, row)).to_string()).collect();
            let inset = if self.row_length(row) < self.size.width { " " } else { "" };
            format!("{inset}{}\n", symbols.join(" "))
        };
        (0..self.size.height).map(row).collect()
    }
}

impl PartialEq for LevelGrids {
    fn eq(&self, other: &LevelGrids) -> bool {
        (self.spec.game(), self.size, &self.layers) == (other.spec.game(), other.size, &other.layers)
    }
}

impl fmt::Debug for LevelGrids {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.spec.layers().iter().map(|layer| self.write(layer, None))).finish()
    }
}

/// As wide as the longest row, so that a ragged grid shows all that was typed.
fn grid_size(spec: &dyn EditorSpec, keys: &Keys, layer: &'static str) -> Option<Size> {
    let grid = keys.grid(layer).ok()??;
    let side = |count: usize, most: u8| u8::try_from(count).ok().filter(|side| (1..=most).contains(side));
    let width = side(grid.rows().iter().map(|row| row.characters.len()).max()?, Cell::MAX_COLUMNS)?;
    Some(Size::new(width, side(grid.rows().len(), Cell::MAX_COLUMNS.max(*spec.heights().end()))?))
}
