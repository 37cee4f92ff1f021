//! What a shot does where it comes to rest: matches, rainbows, bombs and drops.

use tilefair_core::{Cell, Sink};

use super::{Board, Bubble, COLOURS, Cause, Cells, Event, Shot, firefly};

const SMALLEST_MATCH: u32 = 3;
const POP_POINTS: u32 = 10;
const DROP_POINTS: u32 = 20;
const DROP_THAT_EARNS_A_RAINBOW: u32 = 8;

/// How many bubbles one shot takes off the board, and how many fireflies they held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Landing {
    pub popped: u32,
    pub dropped: u32,
    pub freed: u32,
}

impl Landing {
    pub fn points(&self) -> u32 {
        self.popped * POP_POINTS + self.dropped * DROP_POINTS + self.freed * firefly::POINTS
    }

    pub fn earns_rainbow(&self) -> bool {
        self.dropped >= DROP_THAT_EARNS_A_RAINBOW
    }
}

impl<const PAGES: usize> Board<PAGES> {
    /// Rests a shot in a free cell, pops what it matches, sets off the bombs beside it and drops what is left loose.
    /// Then the chameleons turn.
    #[inline]
    pub fn land(&mut self, cell: Cell, shot: Shot, sink: &mut impl Sink<Event>) -> Landing {
        let (beside, fireflies) = (self.layout().around(Cells::only(cell)), self.firefly_count());
        let matched = match shot {
            Shot::Coloured(colour) => self.pop_match(cell, Bubble::Coloured(colour), sink),
            Shot::Rainbow => {
                let uncaged = self.open_cages(self.groups_in(beside), sink);
                self.pop(uncaged, Cause::Rainbow, cell, sink)
            }
        };
        let popped = matched + self.set_off_bombs(beside, sink);
        let dropped = if popped == 0 { 0 } else { self.drop_loose(sink) };
        if self.covers.is_some() {
            self.turn_chameleons(sink);
        }
        Landing { popped, dropped, freed: fireflies - self.firefly_count() }
    }

    /// Hits the bubble in one cell, and drops what is left loose.
    pub fn prick(&mut self, cell: Cell, sink: &mut impl Sink<Event>) -> Landing {
        let (hit, fireflies) = (Cells::only(cell), self.firefly_count());
        let popped = if self.get(cell) == Some(Bubble::Bomb) {
            self.set_off_bombs(hit, sink)
        } else {
            let uncaged = self.open_cages(hit, sink);
            if uncaged.is_empty() { 0 } else { self.pop(uncaged, Cause::Pin, cell, sink) }
        };
        let dropped = self.drop_loose(sink);
        Landing { popped, dropped, freed: fireflies - self.firefly_count() }
    }

    /// The same as [`Board::land`] for a shot that may have come back down without resting anywhere.
    #[inline]
    pub(super) fn take_shot(&mut self, cell: Option<Cell>, shot: Shot, sink: &mut impl Sink<Event>) -> Landing {
        let Some(cell) = cell else {
            self.turn_chameleons(sink);
            return Landing::default();
        };
        self.land(cell, shot, sink)
    }

    #[inline]
    fn pop_match(&mut self, cell: Cell, bubble: Bubble, sink: &mut impl Sink<Event>) -> u32 {
        self.put(cell, bubble);
        let group = self.layout().joined(Cells::only(cell), self.holding(bubble));
        if group.count() < SMALLEST_MATCH {
            return 0;
        }
        let uncaged = self.open_cages(group, sink);
        self.pop(uncaged, Cause::Match, cell, sink)
    }

    /// Every coloured group that has a bubble in one of these cells.
    fn groups_in(&self, cells: Cells<PAGES>) -> Cells<PAGES> {
        let group = |colour| self.layout().joined(cells, self.holding(Bubble::Coloured(colour)));
        COLOURS.into_iter().fold(Cells::NONE, |groups, colour| groups | group(colour))
    }

    /// Each bomb pops with its neighbours, but for the bombs among them, which go off in the next wave.
    #[inline]
    fn set_off_bombs(&mut self, beside_shot: Cells<PAGES>, sink: &mut impl Sink<Event>) -> u32 {
        let (mut reach, mut popped) = (beside_shot, 0);
        loop {
            let wave = reach & self.holding(Bubble::Bomb);
            if wave.is_empty() {
                return popped;
            }
            for bomb in wave.iter() {
                let neighbours = self.layout().around(Cells::only(bomb)) & self.occupied();
                let blast = (neighbours - self.holding(Bubble::Bomb)) | Cells::only(bomb);
                popped += self.pop(blast, Cause::Bomb, bomb, sink);
            }
            reach = self.layout().around(wave);
        }
    }

    #[inline]
    fn pop(&mut self, cells: Cells<PAGES>, cause: Cause, origin: Cell, sink: &mut impl Sink<Event>) -> u32 {
        sink.emit(|| Event::Popped {
            cause,
            origin,
            bubbles: self.bubbles_in(cells),
            points: cells.count() * POP_POINTS,
        });
        self.take_off(cells, sink)
    }

    #[inline]
    fn drop_loose(&mut self, sink: &mut impl Sink<Event>) -> u32 {
        let loose = self.loose();
        if loose.is_empty() {
            return 0;
        }
        sink.emit(|| Event::Dropped { bubbles: self.bubbles_in(loose), points: loose.count() * DROP_POINTS });
        self.take_off(loose, sink)
    }

    #[inline]
    fn take_off(&mut self, cells: Cells<PAGES>, sink: &mut impl Sink<Event>) -> u32 {
        self.free_fireflies(cells, sink);
        self.remove(cells);
        cells.count()
    }
}
