//! A meteor falls like a star but never pops. A pop beside it breaks it, and so does a Bomb.

use tilefair_core::Mechanic;

use super::Piece;
use super::board::{Cells, Sky};

pub(super) const MECHANIC: Mechanic = Mechanic("meteor");

impl<C: Cells> Sky<C> {
    #[inline(always)]
    pub fn meteors(&self) -> C {
        self.holding(Piece::Meteor)
    }

    /// The meteors that popping a group breaks.
    #[inline(always)]
    pub(super) fn broken_by(&self, group: C) -> C {
        self.meteors() & group.beside()
    }
}
