//! Boosters. Neither is a placement: they score nothing, and no fuse, streak or limit counts them.

use tilefair_core::{BoosterText, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Booster {
    /// Hits one block, as a cleared line would.
    Chisel(Cell),
    /// Gives up the pieces in hand for three from the dealer.
    Redeal,
}

impl Booster {
    pub const NAMES: &[&str] = &["chisel", "redeal"];

    pub fn from_text(BoosterText { name, cell }: BoosterText) -> Option<Booster> {
        match (name, cell) {
            ("chisel", Some(cell)) => Some(Booster::Chisel(cell)),
            ("redeal", None) => Some(Booster::Redeal),
            _ => None,
        }
    }

    pub fn text(self) -> BoosterText<'static> {
        match self {
            Booster::Chisel(cell) => BoosterText { name: "chisel", cell: Some(cell) },
            Booster::Redeal => BoosterText { name: "redeal", cell: None },
        }
    }
}
