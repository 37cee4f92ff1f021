//! What a maker can paint and set in each game. A game is one file here.

mod blocks;
mod bubbles;
mod fruit;
mod snow;
mod stars;

use std::ops::RangeInclusive;

use tilefair_core::{Colour, Keys, Named, Seed};
use tilefair_games::GameId;
use tilefair_games::fruit::Obstacle;
use tilefair_text::studio as text;

use crate::{Control, Document, Field, Section, Sketch};

pub struct Kit {
    pub widths: RangeInclusive<u8>,
    pub heights: RangeInclusive<u8>,
    pub palette: &'static [Swatches],
    pub sections: &'static [Section],
    /// A sentence on how to begin.
    pub advice: &'static str,
    pub(crate) layers: &'static [Layer],
    /// What an erased cell of `board` holds.
    blank: char,
    /// The keys of a new level, and the empty rows that its board is given to grow into.
    starter: (&'static str, u8),
}

/// One of a level's grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Board,
    Cover,
    Floor,
}

/// Brushes of one layer that belong together.
pub struct Swatches {
    pub title: &'static str,
    pub brushes: &'static [Brush],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub layer: Layer,
    /// Its character in the level, which is also its key on the keyboard.
    pub symbol: char,
    pub sprite: &'static str,
    pub name: &'static str,
    pub(crate) obstacle: Option<Obstacle>,
}

impl Layer {
    pub const ALL: [Layer; 3] = [Layer::Board, Layer::Cover, Layer::Floor];

    pub(crate) fn key(self) -> &'static str {
        ["board", "cover", "floor"][self as usize]
    }

    /// Whether it can hold anything in a cell where `board` has this.
    pub(crate) fn can_lie_with(self, occupant: char) -> bool {
        match self {
            Layer::Board => true,
            Layer::Cover => occupant == '?' || Colour::from_letter(occupant).is_some(),
            Layer::Floor => occupant != '#',
        }
    }
}

impl Kit {
    pub fn of(game: GameId) -> &'static Kit {
        match game {
            GameId::Stars => &stars::KIT,
            GameId::Fruit => &fruit::KIT,
            GameId::Blocks => &blocks::KIT,
            GameId::Bubbles => &bubbles::KIT,
            GameId::Snow => &snow::KIT,
        }
    }

    /// A new level that is already good, so that there are figures to watch from the first stroke.
    pub fn starter(game: GameId, seed: &Seed) -> Document {
        let (keys, room) = Kit::of(game).starter;
        let open = Document::new(format!("format = 1\ngame = \"{}\"\nseed = \"0\"\n{keys}", game.name()));
        let open = open.with([("seed", Some(seed.as_str().into()))]);
        let Some(sketch) = Sketch::of(&open) else { return open };
        let mut size = sketch.size();
        size.height += room;
        open.with(sketch.resized(size).changes(&open))
    }

    pub fn blank(&self, layer: Layer) -> char {
        if layer == Layer::Board { self.blank } else { '.' }
    }

    pub fn brushes(&self) -> impl Iterator<Item = &'static Brush> + use<> {
        self.palette.iter().flat_map(|swatches| swatches.brushes)
    }

    pub fn brush(&self, layer: Layer, symbol: char) -> Option<&'static Brush> {
        self.brushes().find(|brush| (brush.layer, brush.symbol) == (layer, symbol))
    }

    pub const NAME: Field = Field::new("name", text::NAME, Control::Text);
    pub const SEED: Field = Field::new("seed", text::SEED, Control::Text);
}

const fn brush(symbol: char, sprite: &'static str, name: &'static str) -> Brush {
    Brush { layer: Layer::Board, symbol, sprite, name, obstacle: None }
}

const fn coloured(colour: Colour, sprite: &'static str) -> Brush {
    brush(colour.letter(), sprite, tilefair_text::board::COLOURS[colour.index()])
}

pub(crate) const ERASER_SPRITE: &str = "studio-eraser";
const ERASER: Brush = brush('.', ERASER_SPRITE, tilefair_text::board::EMPTY);

const fn number(least: i64, most: i64, step: i64, first: i64) -> Control {
    Control::Number { least, most, step, first, default: None }
}

const fn moves(label: &'static str) -> Field {
    Field::new("moves", label, number(1, *Keys::MOVES.end() as i64, 1, 20))
}

const SECONDS: Field = Field::new("seconds", text::SECONDS, number(5, *Keys::SECONDS.end() as i64, 5, 90));

const STAR_SCORES: Section = Section {
    title: text::STAR_SCORES,
    fields: &[
        Field::new("stars", text::SECOND_STAR, Control::StarScore(0)),
        Field::new("stars", text::THIRD_STAR, Control::StarScore(1)),
    ],
};
