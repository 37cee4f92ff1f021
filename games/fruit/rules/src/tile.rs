//! What a cell can hold, and the characters that stand for it in a level.

use tilefair_core::{Colour, Named};

/// The six fruit, in the order that breaks ties.
pub const COLOURS: [Colour; 6] =
    [Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow, Colour::Purple, Colour::Orange];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Power {
    Wind,
    Water,
    Solar,
    Volcano,
    Earth,
}

impl Power {
    pub const ALL: [Power; 5] = [Power::Wind, Power::Water, Power::Solar, Power::Volcano, Power::Earth];

    pub const fn symbol(self) -> char {
        b"-|*@+"[self as usize] as char
    }
}

impl Named for Power {
    const NAMES: &[(&str, Power)] = &[
        ("wind", Power::Wind),
        ("water", Power::Water),
        ("solar", Power::Solar),
        ("volcano", Power::Volcano),
        ("earth", Power::Earth),
    ];
}

/// The powers that matches may make in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Powers([bool; Power::ALL.len()]);

impl Powers {
    pub const ALL: Powers = Powers([true; Power::ALL.len()]);

    pub fn contains(self, power: Power) -> bool {
        self.0[power as usize]
    }

    pub fn iter(self) -> impl Iterator<Item = Power> {
        Power::ALL.into_iter().filter(move |&power| self.contains(power))
    }
}

impl FromIterator<Power> for Powers {
    fn from_iter<I: IntoIterator<Item = Power>>(powers: I) -> Powers {
        let mut present = [false; Power::ALL.len()];
        powers.into_iter().for_each(|power| present[power as usize] = true);
        Powers(present)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Obstacle {
    Shell,
    Syrup,
    Net,
    Ice,
    Seaweed,
}

impl Obstacle {
    pub const ALL: [Obstacle; 5] = [Obstacle::Shell, Obstacle::Syrup, Obstacle::Net, Obstacle::Ice, Obstacle::Seaweed];
}

impl Named for Obstacle {
    const NAMES: &[(&str, Obstacle)] = &[
        ("shell", Obstacle::Shell),
        ("syrup", Obstacle::Syrup),
        ("net", Obstacle::Net),
        ("ice", Obstacle::Ice),
        ("seaweed", Obstacle::Seaweed),
    ];
}

/// Something that can be swapped and can fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Fruit(Colour),
    Power(Power),
}

/// A cell of the `board` grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occupant {
    /// There is no cell here.
    Missing,
    Empty,
    Fruit(Colour),
    Power(Power),
    /// With this many hits left, from 1 to 3.
    Shell(u8),
    Seaweed,
}

impl Occupant {
    pub fn symbol(self) -> char {
        match self {
            Occupant::Missing => '#',
            Occupant::Empty => '.',
            Occupant::Fruit(colour) => colour.letter(),
            Occupant::Power(power) => power.symbol(),
            Occupant::Shell(hits) => digit(hits),
            Occupant::Seaweed => '%',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Occupant> {
        let plain = [Occupant::Missing, Occupant::Empty, Occupant::Seaweed].into_iter();
        let pieces = COLOURS.map(Occupant::Fruit).into_iter().chain(Power::ALL.map(Occupant::Power));
        plain.chain(pieces).chain((1..=3).map(Occupant::Shell)).find(|occupant| occupant.symbol() == symbol)
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Occupant::Fruit(colour) => Some(Piece::Fruit(colour)),
            Occupant::Power(power) => Some(Piece::Power(power)),
            _ => None,
        }
    }
}

impl From<Piece> for Occupant {
    fn from(piece: Piece) -> Occupant {
        match piece {
            Piece::Fruit(colour) => Occupant::Fruit(colour),
            Piece::Power(power) => Occupant::Power(power),
        }
    }
}

/// A cell of the `cover` grid. Only a fruit is ever covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cover {
    None,
    Net,
    /// With this many layers, 1 or 2.
    Ice(u8),
}

impl Cover {
    pub fn symbol(self) -> char {
        match self {
            Cover::None => '.',
            Cover::Net => 'N',
            Cover::Ice(layers) => digit(layers),
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Cover> {
        [Cover::None, Cover::Net, Cover::Ice(1), Cover::Ice(2)].into_iter().find(|cover| cover.symbol() == symbol)
    }
}

/// Everything at one place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub occupant: Occupant,
    pub cover: Cover,
    /// Layers of syrup, from 0 to 2.
    pub syrup: u8,
}

impl Tile {
    /// The piece here, if it is free to be swapped and to fall.
    pub fn loose(self) -> Option<Piece> {
        self.occupant.piece().filter(|_| self.cover == Cover::None)
    }

    /// Its character in the `floor` grid.
    pub fn floor_symbol(self) -> char {
        if self.syrup == 0 { '.' } else { digit(self.syrup) }
    }
}

fn digit(count: u8) -> char {
    char::from_digit(count.into(), 10).unwrap_or('?')
}
