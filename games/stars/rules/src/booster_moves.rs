//! Boosters: which pieces each removes. They strike as a Bomb does, and use up no pop.

use tilefair_core::Sink;

use super::board::{Cells, Large};
use super::{Booster, Event, Move, Placed, Refusal, Stars};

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
