//! The boosters, and their text.

use tilefair_core::{BoosterText, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Booster {
    /// Removes one piece.
    Wand(Cell),
    /// Removes every piece in the row of this cell.
    Comet(Cell),
}

impl Booster {
    pub const NAMES: &[&str] = &["wand", "comet"];

    pub fn from_text(BoosterText { name, cell }: BoosterText) -> Option<Booster> {
        match (name, cell) {
            ("wand", Some(cell)) => Some(Booster::Wand(cell)),
            ("comet", Some(cell)) => Some(Booster::Comet(cell)),
            _ => None,
        }
    }

    pub fn text(self) -> BoosterText<'static> {
        match self {
            Booster::Wand(cell) => BoosterText { name: "wand", cell: Some(cell) },
            Booster::Comet(cell) => BoosterText { name: "comet", cell: Some(cell) },
        }
    }
}
