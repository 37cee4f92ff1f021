//! Stars: tap a group to pop it.
//!
//! [`board`] has the mechanics, `pop`, `power_moves` and `booster_moves` the moves, `turn` what follows them, and `view` answers a
//! screen's questions. `meteor`, [`moon`], [`frost`] and `galaxy` each hold all the rules of their own.

pub mod board;
mod booster;
mod booster_moves;
mod clearable;
mod deal;
mod event;
pub mod frost;
mod galaxy;
mod meteor;
mod mode;
pub mod moon;
mod moves;
mod piece;
mod pop;
mod power;
mod power_moves;
mod scoring;
mod setup;
mod turn;
mod view;

use tilefair_core::{Cell, Chance, Colour, Field, Game, Pace, Quiet, Sink, Size, Status};

use board::{Cells, Large, Sky};
pub use booster::Booster;
pub use event::{Ending, Event, Shift};
pub use mode::Mode;
pub use moves::{Move, Refusal};
pub use piece::{Piece, Placed};
pub use power::Power;
use power::Powers;
pub use scoring::Scoring;
pub use setup::Setup;
pub use view::{Group, Reach};

/// A game of Stars in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stars {
    sky: Sky<Large>,
    /// Whether `sky` has a group. Every move asks, and a pop finds it out almost for nothing.
    has_group: bool,
    began_with_meteors: bool,
    board_number: u32,
    terms: Terms,
    status: Status,
    score: i64,
    combo: u32,
    pops: u32,
    pops_since_rise: u32,
    powers: Powers,
}

/// What a level fixes for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Terms {
    size: Size,
    mode: Mode,
    scoring: Scoring,
    colours: u8,
    moves: Option<u32>,
    seconds: Option<u32>,
    target: Option<i64>,
}

impl Stars {
    /// How long a combo survives on a board at rest.
    pub const LAPSE_MILLIS: u32 = 3000;

    fn piece(&self, cell: Cell) -> Result<Piece, Refusal> {
        let spot = self.spot(cell).ok_or(Refusal::OffBoard(cell))?;
        self.sky.piece_at(spot).ok_or(Refusal::Empty(cell))
    }

    fn star_at(&self, cell: Cell) -> Result<Colour, Refusal> {
        match self.piece(cell)? {
            Piece::Star(colour) | Piece::Frosted(colour) => Ok(colour),
            Piece::Meteor => Err(Refusal::Meteor(cell)),
            Piece::Moon => Err(Refusal::Moon(cell)),
        }
    }

    fn set_sky(&mut self, sky: &Sky<Large>) {
        (self.sky, self.has_group) = (*sky, sky.all_links().has_group());
    }
}

impl Game for Stars {
    const NAME: &'static str = "stars";
    const WAIT: Option<Move> = Some(Move::Wait);
    const TIME_UP: Option<Move> = Some(Move::TimeUp);

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup, chance: &mut Chance) -> Stars {
        let mut game = Stars {
            sky: setup.sky,
            has_group: setup.sky.all_links().has_group(),
            began_with_meteors: !setup.sky.meteors().is_empty(),
            board_number: 1,
            terms: setup.terms,
            status: Status::Playing,
            score: 0,
            combo: 0,
            pops: 0,
            pops_since_rise: 0,
            powers: Powers::default(),
        };
        game.conclude(chance, &mut Quiet);
        game
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> Option<i64> {
        Some(self.score)
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        moves.clear();
        if !self.status.has_ended() {
            self.sky.list_pops(self.terms.size, moves);
            if self.powers != Powers::default() {
                self.list_powers(moves);
            }
        }
    }

    fn check(&self, candidate: Move) -> Result<Move, Refusal> {
        match candidate {
            Move::Pop(cell) => self.check_pop(cell),
            Move::Bomb(cell) => self.check_bomb(cell),
            Move::ColourBomb(cell) => self.check_colour_bomb(cell),
            Move::Shuffle => self.check_shuffle(),
            Move::Boost(booster) => self.check_booster(booster),
            Move::TimeUp if self.terms.seconds.is_none() => Err(Refusal::NoClock),
            Move::Wait | Move::TimeUp => Ok(candidate),
        }
    }

    fn apply<S: Sink<Event>>(&mut self, legal: Move, chance: &mut Chance, sink: &mut S) {
        match legal {
            Move::Pop(cell) => self.pop(cell, sink),
            Move::Bomb(cell) => self.blast(Power::Bomb, cell, sink),
            Move::ColourBomb(cell) => self.blast(Power::ColourBomb, cell, sink),
            Move::Shuffle => self.shuffle(chance, sink),
            Move::Boost(booster) => self.boost(booster, sink),
            Move::Wait => return self.wait(sink),
            Move::TimeUp => return self.end(Ending::OutOfTime, sink),
        }
        self.conclude(chance, sink);
    }

    fn is_booster(candidate: Move) -> bool {
        matches!(candidate, Move::Boost(_))
    }

    fn has_hidden_chance(&self) -> bool {
        self.terms.mode.has_powers() || self.terms.mode.refills()
    }

    fn rows(&self) -> Vec<String> {
        self.sky.draw(self.terms.size)
    }

    fn moves_left(&self) -> Option<u32> {
        Stars::moves_left(self)
    }

    fn goals_left(&self) -> Vec<(String, i64)> {
        let (name, left) = match self.mode() {
            Mode::Classic | Mode::Clear => ("board", self.pieces_left().into()),
            Mode::Challenge => ("score", (self.target().unwrap_or(0) - self.score().unwrap_or(0)).max(0)),
            Mode::Moons => ("moons", self.moons_left().into()),
            Mode::Timed | Mode::Endless | Mode::Galaxy => return Vec::new(),
        };
        vec![(name.to_owned(), left)]
    }

    fn fields(&self, _: &[Event]) -> Vec<Field> {
        let frost = self.frost_rows().map(|rows| (frost::KEY, rows.into()));
        frost.into_iter().chain(self.total_needed().map(|total| ("total", total.into()))).collect()
    }

    fn limit_seconds(&self) -> Option<u32> {
        self.terms.seconds
    }

    fn lapse_millis(&self) -> Option<u32> {
        let can_lapse = self.combo > 0 && self.terms.mode.combo_lapses() && !self.status.has_ended();
        can_lapse.then_some(Stars::LAPSE_MILLIS)
    }

    fn pace(events: &[Event]) -> Pace {
        Pace {
            settle_millis: events.iter().map(Event::nominal_millis).sum(),
            renews_chain: events.iter().any(|event| matches!(event, Event::Popped { .. })),
        }
    }
}
