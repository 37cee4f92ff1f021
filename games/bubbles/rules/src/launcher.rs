//! The two bubbles that wait to be shot, and where their colours come from.

use tilefair_core::{Chance, Colour, Sink};

use super::{Board, Bubble, Event, Shot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Launcher {
    loaded: Waiting,
    next: Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Waiting {
    /// Drawn from the board's colours, and recoloured if its own goes.
    Drawn(Colour),
    /// Scripted or earned, and never recoloured.
    Given(Shot),
}

impl Launcher {
    pub fn load(board: &Board, chance: &mut Chance) -> Launcher {
        let loaded = Waiting::arriving(board, chance);
        Launcher { loaded, next: Waiting::arriving(board, chance) }
    }

    pub fn loaded(&self) -> Shot {
        self.loaded.shot()
    }

    pub fn next(&self) -> Shot {
        self.next.shot()
    }

    pub fn swap(&mut self, sink: &mut impl Sink<Event>) {
        std::mem::swap(&mut self.loaded, &mut self.next);
        sink.emit(|| Event::Swapped { loaded: self.loaded(), next: self.next() });
    }

    /// Loads the waiting bubble after a shot. A `prize` joins the queue ahead of any other new bubble.
    pub fn reload(&mut self, prize: Option<Shot>, board: &Board, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        self.loaded = match self.next {
            Waiting::Drawn(from) if board.holding(Bubble::Coloured(from)).is_empty() => {
                let to = colour_on(board, chance);
                sink.emit(|| Event::Recoloured { from, to });
                Waiting::Drawn(to)
            }
            waiting => waiting,
        };
        self.next = prize.map_or_else(|| Waiting::arriving(board, chance), Waiting::Given);
        sink.emit(|| Event::Reloaded { loaded: self.loaded(), next: self.next() });
    }
}

impl Waiting {
    fn arriving(board: &Board, chance: &mut Chance) -> Waiting {
        let scripted = chance.scripted().and_then(|letter| Shot::from_letter(letter.into()));
        scripted.map_or_else(|| Waiting::Drawn(colour_on(board, chance)), Waiting::Given)
    }

    fn shot(self) -> Shot {
        match self {
            Waiting::Drawn(colour) => Shot::Coloured(colour),
            Waiting::Given(shot) => shot,
        }
    }
}

/// One of the board's colours, each equally likely. A game that is still going always has one.
fn colour_on(board: &Board, chance: &mut Chance) -> Colour {
    chance.pick(&board.colours()).unwrap_or(Colour::Red)
}
