//! A level's grids as the maker drew them, whether or not the rules accept them.

use std::collections::BTreeSet;

use tilefair_core::{Cell, Size, Value};
use tilefair_games::GameId;
use tilefair_games::bubbles::Layout;
use tilefair_text::{board, studio as text};

use crate::document::Change;
use crate::{Brush, Document, Kit, Layer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    game: GameId,
    size: Size,
    /// For each of [`Layer::ALL`], a rectangle in reading order. A short row of Bubbles leaves its last place unused.
    layers: [Vec<char>; 3],
}

impl Sketch {
    /// `None` if the text names no game, or gives no grid that could be shown.
    pub fn of(document: &Document) -> Option<Sketch> {
        let game = document.game()?;
        if document.get(Layer::Board.key()).is_some() {
            return Sketch::read(game, document, grid_size(document, Layer::Board)?);
        }
        let dealt = Sketch::dealt(document);
        match game {
            GameId::Fruit => {
                let drawn = || Layer::ALL.into_iter().find_map(|layer| grid_size(document, layer));
                Sketch::read(game, document, dealt.map(|dealt| dealt.size).or_else(drawn)?)
            }
            _ => dealt,
        }
    }

    /// The board that a player is given, if the level is good.
    pub fn dealt(document: &Document) -> Option<Sketch> {
        let level = document.level().ok()?;
        let resolved = Document::new(level.to_text());
        Sketch::read(level.game(), &resolved, grid_size(&resolved, Layer::Board)?)
    }

    fn blank(game: GameId, size: Size) -> Sketch {
        Sketch { game, size, layers: Layer::ALL.map(|layer| vec![Kit::of(game).blank(layer); size.area()]) }
    }

    fn read(game: GameId, document: &Document, size: Size) -> Option<Sketch> {
        let mut sketch = Sketch::blank(game, size);
        for &layer in sketch.kit().layers {
            let grid = document.keys()?.grid(layer.key()).ok()?;
            for (row, number) in grid.iter().flat_map(|grid| grid.rows()).zip(0..size.height) {
                for (&symbol, col) in row.characters.iter().zip(0..size.width) {
                    sketch.put(layer, Cell::new(col, number), symbol);
                }
            }
        }
        Some(sketch)
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn kit(&self) -> &'static Kit {
        Kit::of(self.game)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The grid of a game whose odd rows are short and set in.
    pub(crate) fn staggered(&self) -> Option<Layout> {
        (self.game == GameId::Bubbles).then(|| Layout::new(self.size.width))
    }

    pub fn row_length(&self, row: u8) -> u8 {
        self.staggered().map_or(self.size.width, |layout| layout.row_length(row))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.size.height && cell.col < self.row_length(cell.row)
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.contains(cell))
    }

    /// What a cell holds. One that is off the board is blank.
    pub fn get(&self, layer: Layer, cell: Cell) -> char {
        if self.contains(cell) { self.layers[layer as usize][self.size.index(cell)] } else { self.kit().blank(layer) }
    }

    pub fn has(&self, Brush { layer, symbol, .. }: &Brush) -> bool {
        self.cells().any(|cell| self.get(*layer, cell) == *symbol)
    }

    fn put(&mut self, layer: Layer, cell: Cell, symbol: char) {
        if self.contains(cell) {
            self.layers[layer as usize][self.size.index(cell)] = symbol;
        }
    }

    /// A cover or a floor is laid only where it can lie, and goes when what it lay on does.
    pub fn paint(&mut self, layer: Layer, cell: Cell, symbol: char) {
        self.put(layer, cell, symbol);
        for other in [Layer::Cover, Layer::Floor] {
            if !other.can_lie_with(self.get(Layer::Board, cell)) {
                self.put(other, cell, self.kit().blank(other));
            }
        }
    }

    /// The cell across the board's upright axis.
    pub fn mirrored(&self, cell: Cell) -> Cell {
        Cell::new(self.row_length(cell.row).saturating_sub(cell.col + 1), cell.row)
    }

    /// The cells that a fill reaches: those that join this one and hold the same in a layer.
    pub fn region(&self, layer: Layer, start: Cell) -> Vec<Cell> {
        let is_alike = |&cell: &Cell| {
            self.get(layer, cell) == self.get(layer, start) && layer.can_lie_with(self.get(Layer::Board, cell))
        };
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(cell) = waiting.pop() {
            if self.contains(cell) && reached.insert(cell) {
                waiting.extend(self.neighbours(cell).into_iter().filter(is_alike));
            }
        }
        reached.into_iter().collect()
    }

    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let slant = self.staggered().map(|layout| if layout.is_short(cell.row) { 1 } else { -1 });
        let slanted = slant.into_iter().flat_map(|right| [-1, 1].map(|down| self.size.step(cell, right, down)));
        self.size.neighbours(cell).chain(slanted.flatten()).collect()
    }

    /// Columns come and go at the right, and rows at the bottom; but stars rest on the floor, so theirs do at the top.
    pub fn resized(&self, size: Size) -> Sketch {
        let kit = self.kit();
        let within = |side: u8, limits: &std::ops::RangeInclusive<u8>| side.clamp(*limits.start(), *limits.end());
        let size = Size::new(within(size.width, &kit.widths), within(size.height, &kit.heights));
        let drop = if self.game == GameId::Stars { size.height as i8 - self.size.height as i8 } else { 0 };
        let mut resized = Sketch::blank(self.game, size);
        for (cell, moved) in self.cells().filter_map(|cell| Some((cell, size.step(cell, 0, drop)?))) {
            Layer::ALL.into_iter().for_each(|layer| resized.put(layer, moved, self.get(layer, cell)));
        }
        resized
    }

    pub fn cleared(&self) -> Sketch {
        Sketch::blank(self.game, self.size)
    }

    /// What a screen reader says of a cell.
    pub fn describe(&self, cell: Cell) -> String {
        let kit = self.kit();
        let shown =
            kit.layers.iter().filter(|&&layer| layer == Layer::Board || self.get(layer, cell) != kit.blank(layer));
        let name = |&layer: &Layer| {
            let symbol = self.get(layer, cell);
            kit.brush(layer, symbol).map_or_else(|| text::unknown_symbol(symbol), |brush| brush.name.to_owned())
        };
        board::cell(cell, shown.map(name).collect::<Vec<_>>().join(", "))
    }

    /// What makes a document's grids these. A `width` or `height` could then only disagree with them, so they go.
    pub(crate) fn changes(&self, document: &Document) -> Vec<Change<'static>> {
        let grid = |&layer: &Layer| {
            let is_blank = self.cells().all(|cell| self.get(layer, cell) == self.kit().blank(layer));
            let written = (layer == Layer::Board || !is_blank).then(|| self.write(layer, document.words(layer.key())));
            (layer.key(), written.map(|text| Value::Lines(text, None)))
        };
        self.kit().layers.iter().map(grid).chain([("width", None), ("height", None)]).collect()
    }

    /// A grid that has kept its shape keeps its spacing too.
    fn write(&self, layer: Layer, old: Option<String>) -> String {
        let lengths = |old: &str| -> Vec<usize> {
            let length = |row: &str| row.chars().filter(|letter| !letter.is_whitespace()).count();
            old.lines().map(length).filter(|&length| length > 0).collect()
        };
        let shape: Vec<usize> = (0..self.size.height).map(|row| self.row_length(row).into()).collect();
        if let Some(old) = old.filter(|old| lengths(old) == shape) {
            let mut symbols = self.cells().map(|cell| self.get(layer, cell));
            return old
                .chars()
                .filter_map(|letter| if letter.is_whitespace() { Some(letter) } else { symbols.next() })
                .collect();
        }
        let row = |row: u8| {
            let symbols: Vec<String> =
                (0..self.row_length(row)).map(|col| self.get(layer, Cell::new(col, row)).to_string()).collect();
            let inset = if self.row_length(row) < self.size.width { " " } else { "" };
            format!("{inset}{}\n", symbols.join(" "))
        };
        (0..self.size.height).map(row).collect()
    }
}

/// As wide as the longest row, so that a ragged grid shows all that was typed.
fn grid_size(document: &Document, layer: Layer) -> Option<Size> {
    let grid = document.keys()?.grid(layer.key()).ok()??;
    let side = |count: usize| u8::try_from(count).ok().filter(|side| (1..=Cell::MAX_COLUMNS).contains(side));
    Some(Size::new(side(grid.rows().iter().map(|row| row.characters.len()).max()?)?, side(grid.rows().len())?))
}
