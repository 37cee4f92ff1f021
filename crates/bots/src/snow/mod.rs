//! Bots for Snow.

use tilefair_core::{Cell, Chance, Game};
use tilefair_games::snow::{Cells, Mode, Move, Snow};

use crate::Strategy;

impl Strategy for Snow {
    type Memory = ();

    fn casual(&self, dice: &mut Chance) -> Option<Move> {
        self.expert(&mut (), dice)
    }

    /// Brings the nearest stray lantern towards the largest group.
    fn expert(&self, _: &mut (), _: &mut Chance) -> Option<Move> {
        if self.status().has_ended() {
            return None;
        }
        let board = self.board();
        let group = board.groups().into_iter().max_by_key(|group| group.len());
        let berths = group.map_or(board.inner(), |group| (group.grown() & board.inner()) - group);
        let distance = |cell: Cell| berths.iter().map(|berth| berth.steps_to(cell)).min();
        let from = (board.lanterns() - group.unwrap_or(Cells::NONE)).iter().min_by_key(|&cell| distance(cell))?;
        let reach = if self.mode() == Mode::Leap { berths } else { self.partners(from) };
        Some(Move::new(from, reach.iter().min_by_key(|&cell| distance(cell))?).in_reading_order())
    }
}
