//! The nine colours that level files can name.

/// A piece's colour. The order is part of the rules: chance draws from the first N, and ties go to the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Orange,
    Cyan,
    White,
    Magenta,
}

impl Colour {
    pub const ALL: [Colour; 9] = {
        use Colour::*;
        [Red, Green, Blue, Yellow, Purple, Orange, Cyan, White, Magenta]
    };

    pub const fn index(self) -> usize {
        self as usize
    }

    /// The letter that stands for it in a level.
    pub const fn letter(self) -> char {
        b"RGBYPOCWM"[self.index()] as char
    }

    /// Reads a letter in either case.
    pub fn from_letter(letter: char) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }
}
