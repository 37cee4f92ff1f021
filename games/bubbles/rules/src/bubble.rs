//! What a cell or the launcher can hold.

use tilefair_core::Colour;

/// The colours that a bubble can have: the first eight.
pub const COLOURS: [Colour; 8] = *Colour::ALL.first_chunk().unwrap();

/// A bubble on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bubble {
    Coloured(Colour),
    /// Never matches; it can only drop or be blown up.
    Stone,
    /// Goes off when a shot rests beside it.
    Bomb,
}

/// A bubble in the launcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shot {
    Coloured(Colour),
    /// Pops every coloured group that it touches, and never stays on the board.
    Rainbow,
}

pub(super) fn colour_of(letter: char) -> Option<Colour> {
    Colour::from_letter(letter).filter(|colour| COLOURS.contains(colour))
}

impl Bubble {
    /// The character that stands for it in a level.
    pub fn letter(self) -> char {
        match self {
            Bubble::Coloured(colour) => colour.letter(),
            Bubble::Stone => '#',
            Bubble::Bomb => '@',
        }
    }

    pub fn from_letter(letter: char) -> Option<Bubble> {
        match letter {
            '#' => Some(Bubble::Stone),
            '@' => Some(Bubble::Bomb),
            _ => colour_of(letter).map(Bubble::Coloured),
        }
    }
}

impl Shot {
    /// The character that stands for it in `shots`.
    pub fn letter(self) -> char {
        match self {
            Shot::Coloured(colour) => colour.letter(),
            Shot::Rainbow => '*',
        }
    }

    pub fn from_letter(letter: char) -> Option<Shot> {
        if letter == '*' { Some(Shot::Rainbow) } else { colour_of(letter).map(Shot::Coloured) }
    }
}
