//! Boosters: which pieces each removes. They strike as a Bomb does, and use up no pop.

use tilefair_core::{BoosterText, Cell, Sink};

use super::board::{Cells, Large};
use super::{Event, Move, Placed, Refusal, Stars};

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

impl Stars {
    /// The pieces that a booster would remove, in reading order.
    pub fn boosted(&self, booster: Booster) -> Vec<Placed> {
        self.list(self.struck_by(booster))
    }

    fn struck_by(&self, booster: Booster) -> Large {
        let (Booster::Wand(cell) | Booster::Comet(cell)) = booster;
        let Some(spot) = self.spot(cell) else { return Large::none() };
        self.breakable()
            & match booster {
                Booster::Wand(_) => Large::only(spot),
                Booster::Comet(_) => Large::from_columns(|_| 1 << spot.level),
            }
    }

    pub(super) fn check_booster(&self, booster: Booster) -> Result<Move, Refusal> {
        let (Booster::Wand(cell) | Booster::Comet(cell)) = booster;
        self.spot(cell).ok_or(Refusal::OffBoard(cell))?;
        if self.struck_by(booster).is_empty() { Err(Refusal::NothingToHit(cell)) } else { Ok(Move::Boost(booster)) }
    }

    #[cold]
    pub(super) fn boost(&mut self, booster: Booster, sink: &mut impl Sink<Event>) {
        self.blast_away(self.struck_by(booster), sink, |pieces, points| Event::Boosted { booster, pieces, points });
    }
}
