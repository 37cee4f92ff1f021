//! `galaxy`: board after board, each with a higher total to reach.

use tilefair_core::{Chance, Sink, Size};

use super::{Ending, Event, Mode, Stars};

pub(super) const SIZE: Size = Size::new(10, 12);
pub(super) const COLOURS: u8 = 5;

impl Stars {
    /// Counted from 1.
    pub fn board_number(&self) -> u32 {
        self.board_number
    }

    /// In `galaxy`, the score that earns another board: 1,000, then 2,500, 4,500, 7,000 and so on.
    pub fn total_needed(&self) -> Option<i64> {
        let number = i64::from(self.board_number);
        (self.terms.mode == Mode::Galaxy).then(|| 250 * number * (number + 3))
    }

    /// A board's bonus counts towards its own total.
    pub(super) fn close_board(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        self.reckon(sink);
        if self.total_needed() <= Some(self.score) {
            self.replace_board(chance, sink);
        } else {
            self.finish(Ending::ShortOfTotal, sink);
        }
    }
}
