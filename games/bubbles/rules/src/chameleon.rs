//! A chameleon takes the other of its two colours after every shot. Turning makes no match.

use tilefair_core::{Colour, Sink};

use super::{Board, Bubble, Cells, Cover, Event};

impl<const PAGES: usize> Board<PAGES> {
    #[inline]
    pub fn chameleons(&self) -> Cells<PAGES> {
        self.covers.iter().flat_map(|covers| &covers.turning_to).fold(Cells::NONE, |all, &some| all | some)
    }

    /// Whether any chameleon takes this colour next.
    #[inline]
    pub(super) fn will_turn_to(&self, colour: Colour) -> bool {
        self.covers.as_ref().is_some_and(|covers| !covers.turning_to[colour.index()].is_empty())
    }

    pub(super) fn turn_chameleons(&mut self, sink: &mut impl Sink<Event>) {
        let chameleons = self.chameleons();
        let Some(covers) = self.covers.as_mut().filter(|_| !chameleons.is_empty()) else { return };
        for (now, next) in self.coloured.iter_mut().zip(&mut covers.turning_to) {
            (*now, *next) = ((*now - chameleons) | *next, *now & chameleons);
        }
        let colours = |cell| match (self.get(cell)?, self.cover(cell)?) {
            (Bubble::Coloured(now), Cover::Chameleon(next)) => Some((cell, [now, next])),
            _ => None,
        };
        sink.emit(|| Event::Turned { chameleons: chameleons.iter().filter_map(colours).collect() });
    }
}
