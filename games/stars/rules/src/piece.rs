//! What a cell can hold.

use tilefair_core::{Cell, Colour};

const METEOR: char = '#';
const MOON: char = '@';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Star(Colour),
    /// A star under frost.
    Frosted(Colour),
    Meteor,
    Moon,
}

impl Piece {
    pub fn colour(self) -> Option<Colour> {
        match self {
            Piece::Star(colour) | Piece::Frosted(colour) => Some(colour),
            Piece::Meteor | Piece::Moon => None,
        }
    }

    /// Whether it can join a group.
    pub fn is_free(self) -> bool {
        matches!(self, Piece::Star(_))
    }

    /// Its character in `board`. Frost has a grid of its own.
    pub fn symbol(self) -> char {
        match self {
            Piece::Star(colour) | Piece::Frosted(colour) => colour.letter(),
            Piece::Meteor => METEOR,
            Piece::Moon => MOON,
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Piece> {
        match symbol {
            METEOR => Some(Piece::Meteor),
            MOON => Some(Piece::Moon),
            letter => Colour::from_letter(letter).map(Piece::Star),
        }
    }
}

/// A piece and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub cell: Cell,
    pub piece: Piece,
}
