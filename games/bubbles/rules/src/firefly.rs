//! A firefly sits in a bubble, and is freed when that pops or drops. Freeing them all wins.

use tilefair_core::Sink;

use super::{Board, Cells, Event};

pub(super) const POINTS: u32 = 50;

impl<const PAGES: usize> Board<PAGES> {
    #[inline]
    pub fn fireflies(&self) -> Cells<PAGES> {
        self.covers.as_ref().map_or(Cells::NONE, |covers| covers.fireflies)
    }

    /// How many fireflies wait to be freed.
    #[inline]
    pub fn firefly_count(&self) -> u32 {
        self.covers.as_ref().map_or(0, |covers| covers.fireflies.count())
    }

    /// Reports the fireflies in bubbles that are leaving the board.
    #[inline]
    pub(super) fn free_fireflies(&self, leaving: Cells<PAGES>, sink: &mut impl Sink<Event>) {
        let Some(freed) = self.covers.as_ref().map(|covers| covers.fireflies & leaving) else { return };
        if !freed.is_empty() {
            sink.emit(|| Event::Freed { cells: freed.iter().collect(), points: freed.count() * POINTS });
        }
    }
}
