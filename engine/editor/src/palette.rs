//! A level's grids, and the brushes that paint them.

use tilefair_core::Colour;
use tilefair_scene::text as board_text;

const ERASER_SPRITE: &str = "studio-eraser";

/// One of a level's grids.
#[derive(Clone, Copy, Debug)]
pub struct GridLayer {
    /// Its key in the level.
    pub key: &'static str,
    /// What an erased cell holds.
    pub blank: char,
    /// Whether it is drawn beneath `board`, rather than over it.
    pub is_beneath: bool,
    /// Whether it can hold anything in a cell where `board` has this character.
    pub can_lie_with: fn(char) -> bool,
}

impl GridLayer {
    pub const BOARD: GridLayer = GridLayer { key: "board", blank: '.', is_beneath: false, can_lie_with: |_| true };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    /// The key of the grid that it paints.
    pub layer: &'static str,
    /// Its character in the level, which is also its key on the keyboard.
    pub symbol: char,
    pub sprite: String,
    pub name: &'static str,
    /// The goal that a level gains with the first cell of this kind, and loses with the last.
    pub goal: Option<ListEntry>,
}

/// A word in one of a level's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListEntry {
    /// The list's dotted path, such as `goals.clear`.
    pub path: &'static str,
    pub word: &'static str,
}

impl Brush {
    /// A brush for `board`.
    pub fn new(symbol: char, sprite: impl Into<String>, name: &'static str) -> Brush {
        Brush { layer: GridLayer::BOARD.key, symbol, sprite: sprite.into(), name, goal: None }
    }

    /// Its sprite is named by the colour's letter: `PREFIX-r`.
    pub fn coloured(colour: Colour, sprite_prefix: &str) -> Brush {
        let sprite = format!("{sprite_prefix}-{}", colour.letter().to_ascii_lowercase());
        Brush::new(colour.letter(), sprite, board_text::colours().get(colour.index()).copied().unwrap_or_default())
    }

    /// Paints `.`, which is drawn as nothing.
    pub fn eraser() -> Brush {
        Brush::new(GridLayer::BOARD.blank, ERASER_SPRITE, board_text::empty())
    }

    pub fn is_eraser(&self) -> bool {
        self.sprite == ERASER_SPRITE
    }

    pub fn on(self, layer: &GridLayer) -> Brush {
        Brush { layer: layer.key, ..self }
    }

    pub fn named(self, name: &'static str) -> Brush {
        Brush { name, ..self }
    }
}

/// Brushes of one layer that belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrushGroup {
    pub title: &'static str,
    pub brushes: Vec<Brush>,
}

impl BrushGroup {
    pub fn new(title: &'static str, brushes: impl IntoIterator<Item = Brush>) -> BrushGroup {
        BrushGroup { title, brushes: brushes.into_iter().collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    pub groups: Vec<BrushGroup>,
}

impl Palette {
    /// A palette of one group.
    pub fn new(title: &'static str, brushes: impl IntoIterator<Item = Brush>) -> Palette {
        Palette { groups: vec![BrushGroup::new(title, brushes)] }
    }

    pub fn brushes(&self) -> impl Iterator<Item = &Brush> {
        self.groups.iter().flat_map(|group| &group.brushes)
    }

    pub fn brush(&self, layer: &GridLayer, symbol: char) -> Option<&Brush> {
        self.brushes().find(|brush| (brush.layer, brush.symbol) == (layer.key, symbol))
    }
}
