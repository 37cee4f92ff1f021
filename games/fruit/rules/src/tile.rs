//! What a cell can hold, and the characters that stand for it in a level.

use tilefair_core::{Cell, Colour, Named};

use crate::obstacles::{Form, GridKey, Obstacle};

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

/// An obstacle in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    pub obstacle: Obstacle,
    /// The hits that it has left, from 1.
    pub layers: u8,
    /// Its colour, the way that it faces, or which quarter of a square this is: see [`Form`].
    pub variant: u8,
}

impl Stack {
    /// An obstacle with one hit left.
    pub const fn thin(obstacle: Obstacle) -> Stack {
        Stack { obstacle, layers: 1, variant: 0 }
    }

    /// An obstacle as each of its characters draws it.
    pub fn all_of(obstacle: Obstacle) -> impl Iterator<Item = Stack> {
        let spec = obstacle.spec();
        (0..spec.symbols.len() as u8).map(move |place| match spec.form {
            Form::Layered => Stack { obstacle, layers: place + 1, variant: 0 },
            _ => Stack { obstacle, layers: spec.most_hits(), variant: place },
        })
    }

    /// The first cell of the obstacle that this stack, in `cell`, is a part of.
    pub fn first_cell(self, cell: Cell) -> Cell {
        let quarter = if self.obstacle.spec().is_square() { self.variant } else { 0 };
        Cell::new(cell.col - quarter % 2, cell.row - quarter / 2)
    }

    /// Every obstacle that a grid can hold, as each of its characters draws it.
    pub fn all_in(grid: GridKey) -> impl Iterator<Item = Stack> {
        Obstacle::ALL.into_iter().filter(move |obstacle| obstacle.spec().grid() == grid).flat_map(Stack::all_of)
    }

    pub fn symbol(self) -> char {
        let place = match self.obstacle.spec().form {
            Form::Layered => self.layers.wrapping_sub(1),
            Form::Coloured | Form::Facing { .. } => self.variant,
            Form::Square { .. } => 0,
        };
        self.obstacle.spec().symbols.get(usize::from(place)).copied().unwrap_or('?')
    }
}

/// Something that can be swapped and can fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Fruit(Colour),
    Power(Power),
    /// A loose obstacle.
    Obstacle(Obstacle),
}

/// A cell of the `board` grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occupant {
    /// There is no cell here.
    Missing,
    Empty,
    Fruit(Colour),
    Power(Power),
    Obstacle(Stack),
}

impl Occupant {
    pub fn symbol(self) -> char {
        match self {
            Occupant::Missing => '#',
            Occupant::Empty => '.',
            Occupant::Fruit(colour) => colour.letter(),
            Occupant::Power(power) => power.symbol(),
            Occupant::Obstacle(stack) => stack.symbol(),
        }
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Occupant::Fruit(colour) => Some(Piece::Fruit(colour)),
            Occupant::Power(power) => Some(Piece::Power(power)),
            Occupant::Obstacle(Stack { obstacle, .. }) => {
                obstacle.spec().is_loose().then_some(Piece::Obstacle(obstacle))
            }
            Occupant::Missing | Occupant::Empty => None,
        }
    }
}

impl From<Piece> for Occupant {
    fn from(piece: Piece) -> Occupant {
        match piece {
            Piece::Fruit(colour) => Occupant::Fruit(colour),
            Piece::Power(power) => Occupant::Power(power),
            Piece::Obstacle(obstacle) => Occupant::Obstacle(Stack::thin(obstacle)),
        }
    }
}

/// Everything at one place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub occupant: Occupant,
    /// Only a fruit is ever covered.
    pub cover: Option<Stack>,
    pub floor: Option<Stack>,
}

impl Tile {
    /// The piece here, if it is free to be swapped and to fall.
    pub fn loose(self) -> Option<Piece> {
        self.occupant.piece().filter(|_| self.cover.is_none())
    }

    /// The obstacle that one grid draws here.
    pub fn stack(self, grid: GridKey) -> Option<Stack> {
        match (grid, self.occupant) {
            (GridKey::Board, Occupant::Obstacle(stack)) => Some(stack),
            (GridKey::Board, _) => None,
            (GridKey::Cover, _) => self.cover,
            (GridKey::Floor, _) => self.floor,
        }
    }
}
