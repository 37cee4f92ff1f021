//! The boosters, and their text.

use tilefair_core::{BoosterText, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Booster {
    /// Hits one cell.
    Hammer(Cell),
    /// Hits every cell in the row of this one.
    Rake(Cell),
    /// Shuffles the loose fruit, as happens when no move is left.
    Shuffle,
}

impl Booster {
    pub const NAMES: &[&str] = &["hammer", "rake", "shuffle"];

    pub fn from_text(BoosterText { name, cell }: BoosterText) -> Option<Booster> {
        match (name, cell) {
            ("hammer", Some(cell)) => Some(Booster::Hammer(cell)),
            ("rake", Some(cell)) => Some(Booster::Rake(cell)),
            ("shuffle", None) => Some(Booster::Shuffle),
            _ => None,
        }
    }

    pub fn text(self) -> BoosterText<'static> {
        match self {
            Booster::Hammer(cell) => BoosterText { name: "hammer", cell: Some(cell) },
            Booster::Rake(cell) => BoosterText { name: "rake", cell: Some(cell) },
            Booster::Shuffle => BoosterText { name: "shuffle", cell: None },
        }
    }
}
