//! The two bubbles that wait to be shot, and where their colours come from.

use tilefair_core::{Chance, Colour, Sink};

use super::{Event, Shot};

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
    pub fn load(colours: &[Colour], chance: &mut Chance) -> Launcher {
        let loaded = Waiting::arriving(colours, chance);
        Launcher { loaded, next: Waiting::arriving(colours, chance) }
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

    pub fn load_rainbow(&mut self, sink: &mut impl Sink<Event>) {
        self.loaded = Waiting::Given(Shot::Rainbow);
        sink.emit(|| Event::Transformed { loaded: self.loaded() });
    }

    /// Recolours the loaded bubble, if its colour has left the board without a shot.
    pub fn refresh(&mut self, colours: &[Colour], chance: &mut Chance, sink: &mut impl Sink<Event>) {
        if matches!(self.loaded, Waiting::Drawn(colour) if !colours.contains(&colour)) {
            self.loaded = Waiting::Drawn(one_of(colours, chance));
            sink.emit(|| Event::Transformed { loaded: self.loaded() });
        }
    }

    /// Loads the waiting bubble after a shot. A `prize` joins the queue ahead of any other new bubble.
    pub fn reload(
        &mut self,
        prize: Option<Shot>,
        colours: &[Colour],
        chance: &mut Chance,
        sink: &mut impl Sink<Event>,
    ) {
        self.loaded = match self.next {
            Waiting::Drawn(from) if !colours.contains(&from) => {
                let to = one_of(colours, chance);
                sink.emit(|| Event::Recoloured { from, to });
                Waiting::Drawn(to)
            }
            waiting => waiting,
        };
        self.next = prize.map_or_else(|| Waiting::arriving(colours, chance), Waiting::Given);
        sink.emit(|| Event::Reloaded { loaded: self.loaded(), next: self.next() });
    }
}

impl Waiting {
    fn arriving(colours: &[Colour], chance: &mut Chance) -> Waiting {
        let scripted = chance.scripted().and_then(|letter| Shot::from_letter(letter.into()));
        scripted.map_or_else(|| Waiting::Drawn(one_of(colours, chance)), Waiting::Given)
    }

    fn shot(self) -> Shot {
        match self {
            Waiting::Drawn(colour) => Shot::Coloured(colour),
            Waiting::Given(shot) => shot,
        }
    }
}

/// One of the colours on offer, each equally likely. A game that is still going always has one.
fn one_of(colours: &[Colour], chance: &mut Chance) -> Colour {
    chance.pick(colours).unwrap_or(Colour::Red)
}
