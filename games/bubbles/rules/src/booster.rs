//! Boosters. Neither is a shot: no chameleon turns, and the ceiling, the tide and the limit do not count them.

use tilefair_core::{BoosterText, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Booster {
    /// Hits one bubble in view: a cage opens, a bomb goes off, and anything else pops.
    Pin(Cell),
    /// Turns the loaded bubble into a rainbow.
    Rainbow,
}

impl Booster {
    pub const NAMES: &[&str] = &["pin", "rainbow"];

    pub fn from_text(BoosterText { name, cell }: BoosterText) -> Option<Booster> {
        match (name, cell) {
            ("pin", Some(cell)) => Some(Booster::Pin(cell)),
            ("rainbow", None) => Some(Booster::Rainbow),
            _ => None,
        }
    }

    pub fn text(self) -> BoosterText<'static> {
        match self {
            Booster::Pin(cell) => BoosterText { name: "pin", cell: Some(cell) },
            Booster::Rainbow => BoosterText { name: "rainbow", cell: None },
        }
    }
}
