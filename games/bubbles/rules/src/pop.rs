//! What a shot does where it comes to rest: matches, rainbows, bombs and drops.

use tilefair_core::{Cell, Sink};

use super::{Board, Bubble, COLOURS, Cause, Cells, Event, Shot};

const SMALLEST_MATCH: u32 = 3;
const POP_POINTS: u32 = 10;
const DROP_POINTS: u32 = 20;
const DROP_THAT_EARNS_A_RAINBOW: u32 = 8;

/// The bubbles that one shot takes off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub popped: Cells,
    pub dropped: Cells,
}

impl Landing {
    pub fn points(&self) -> u32 {
        self.popped.count() * POP_POINTS + self.dropped.count() * DROP_POINTS
    }

    pub fn earns_rainbow(&self) -> bool {
        self.dropped.count() >= DROP_THAT_EARNS_A_RAINBOW
    }
}

impl Board {
    /// Rests a shot in a free cell, pops what it matches, sets off the bombs beside it and drops what is left loose.
    #[inline]
    pub fn land(&mut self, cell: Cell, shot: Shot, sink: &mut impl Sink<Event>) -> Landing {
        let beside = self.layout().around(Cells::only(cell));
        let matched = match shot {
            Shot::Coloured(colour) => self.pop_match(cell, Bubble::Coloured(colour), sink),
            Shot::Rainbow => self.pop(self.groups_in(beside), Cause::Rainbow, cell, sink),
        };
        let popped = matched | self.set_off_bombs(beside, sink);
        let dropped = if popped.is_empty() { Cells::NONE } else { self.drop_loose(sink) };
        Landing { popped, dropped }
    }

    #[inline]
    fn pop_match(&mut self, cell: Cell, bubble: Bubble, sink: &mut impl Sink<Event>) -> Cells {
        self.put(cell, bubble);
        let group = self.layout().joined(Cells::only(cell), self.holding(bubble));
        if group.count() >= SMALLEST_MATCH { self.pop(group, Cause::Match, cell, sink) } else { Cells::NONE }
    }

    /// Every coloured group that has a bubble in one of these cells.
    fn groups_in(&self, cells: Cells) -> Cells {
        let group = |colour| self.layout().joined(cells, self.holding(Bubble::Coloured(colour)));
        COLOURS.into_iter().fold(Cells::NONE, |groups, colour| groups | group(colour))
    }

    /// Each bomb pops with its neighbours, but for the bombs among them, which go off in the next wave.
    #[inline]
    fn set_off_bombs(&mut self, beside_shot: Cells, sink: &mut impl Sink<Event>) -> Cells {
        let (mut reach, mut popped) = (beside_shot, Cells::NONE);
        loop {
            let wave = reach & self.holding(Bubble::Bomb);
            if wave.is_empty() {
                return popped;
            }
            for bomb in wave.iter() {
                let neighbours = self.layout().around(Cells::only(bomb)) & self.occupied();
                let blast = (neighbours - self.holding(Bubble::Bomb)) | Cells::only(bomb);
                popped = popped | self.pop(blast, Cause::Bomb, bomb, sink);
            }
            reach = self.layout().around(wave);
        }
    }

    #[inline]
    fn pop(&mut self, cells: Cells, cause: Cause, origin: Cell, sink: &mut impl Sink<Event>) -> Cells {
        sink.emit(|| Event::Popped {
            cause,
            origin,
            bubbles: self.bubbles_in(cells),
            points: cells.count() * POP_POINTS,
        });
        self.remove(cells);
        cells
    }

    #[inline]
    fn drop_loose(&mut self, sink: &mut impl Sink<Event>) -> Cells {
        let loose = self.loose();
        if !loose.is_empty() {
            sink.emit(|| Event::Dropped { bubbles: self.bubbles_in(loose), points: loose.count() * DROP_POINTS });
            self.remove(loose);
        }
        loose
    }
}
