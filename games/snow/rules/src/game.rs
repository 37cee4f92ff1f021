//! A game in progress.

use tilefair_core::{Cell, Chance, Field, Game, Pace, Sink, Size, Status};

use super::{Board, Cells, Event, Mode, Move, Par, Refusal, Setup, Tile};

const SWAP_MILLIS: u32 = 150;
const TRAIL_STEP_MILLIS: u32 = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snow {
    board: Board,
    mode: Mode,
    par: Option<Par>,
    moves_made: u32,
    status: Status,
}

impl Snow {
    pub fn new(setup: &Setup) -> Snow {
        let Setup { board, mode, par } = *setup;
        Snow { board, mode, par, moves_made: 0, status: status_of(&board) }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// `None` off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.tile(cell)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    /// `None` on a written board that states none and that no solver has seen.
    pub fn par(&self) -> Option<Par> {
        self.par
    }

    /// The stars for winning in so many moves. Without a par, any win earns three.
    pub fn stars_for(&self, moves: u32) -> u8 {
        self.par.map_or(3, |par| par.stars(moves))
    }

    /// The cells whose tiles may swap with the one at `cell`.
    pub fn partners(&self, cell: Cell) -> Cells {
        self.mode.partners(&self.board, cell)
    }

    /// The board as a swap would leave it.
    pub fn preview(&self, swap: Move) -> Result<Board, Refusal> {
        self.check(swap).map(|legal| self.board.swapped(legal.from, legal.to))
    }

    fn report(&self, before: &Board, Move { from, to }: Move, sink: &mut impl Sink<Event>) {
        let (Some(carried), Some(displaced)) = (before.tile(from), before.tile(to)) else { return };
        sink.emit(|| Event::Swapped { from, to, carried, displaced, moves_made: self.moves_made });
        match (carried, displaced) {
            (Tile::Lantern, _) => self.report_lantern(before, from, to, sink),
            (_, Tile::Lantern) => self.report_lantern(before, to, from, sink),
            _ => {}
        }
        if let Some(trail) = self.board.trail() {
            sink.emit(|| Event::Won { trail, stars: self.stars_for(self.moves_made) });
        }
    }

    fn report_lantern(&self, before: &Board, left: Cell, lantern: Cell, sink: &mut impl Sink<Event>) {
        let firm = self.board.firm();
        match (firm.contains(left), firm.contains(lantern)) {
            _ if self.board.thin_ice().contains(lantern) => sink.emit(|| Event::Creaked(lantern)),
            (false, true) => sink.emit(|| Event::Lit(lantern)),
            (true, false) => sink.emit(|| Event::Dimmed(lantern)),
            _ => {}
        }
        let (was_dark, is_dark) = (before.dark_cabins(), self.board.dark_cabins());
        (was_dark - is_dark).iter().for_each(|cabin| sink.emit(|| Event::CabinLit(cabin)));
        (is_dark - was_dark).iter().for_each(|cabin| sink.emit(|| Event::CabinDarkened(cabin)));
        let company = |board: &Board, cell| board.lit().joined_to(Cells::only(cell)).without(cell);
        let (old, new) = (company(before, left), company(&self.board, lantern));
        let (groups, unlit) = (self.board.groups(), self.board.unlit());
        sink.emit(|| Event::Regrouped { lantern, gained: new - old, lost: old - new, groups, unlit });
    }
}

fn status_of(board: &Board) -> Status {
    if board.is_solved() { Status::Won } else { Status::Playing }
}

impl Game for Snow {
    const NAME: &'static str = "snow";

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup, _: &mut Chance) -> Snow {
        Snow::new(setup)
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> Option<i64> {
        None
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        moves.clear();
        if self.status.has_ended() {
            return;
        }
        let mut later = Cells::all(self.size());
        for from in later.iter() {
            later = later.without(from);
            moves.extend((self.partners(from) & later).iter().map(|to| Move::new(from, to)));
        }
    }

    fn check(&self, candidate: Move) -> Result<Move, Refusal> {
        self.mode.check(&self.board, candidate)
    }

    fn apply<S: Sink<Event>>(&mut self, legal: Move, _: &mut Chance, sink: &mut S) {
        self.board.swap(legal.from, legal.to);
        self.moves_made = self.moves_made.saturating_add(1);
        self.status = status_of(&self.board);
        if S::LISTENS {
            self.report(&self.board.swapped(legal.from, legal.to), legal, sink);
        }
    }

    fn has_hidden_chance(&self) -> bool {
        false
    }

    fn rows(&self) -> Vec<String> {
        self.board.rows()
    }

    fn goals_left(&self) -> Vec<(String, i64)> {
        let board = &self.board;
        let joined = board.groups().iter().map(|group| group.len()).max().unwrap_or(0);
        let cabins = (!board.cabins().is_empty()).then(|| ("cabins".to_owned(), board.dark_cabins().len().into()));
        [("lanterns".to_owned(), (board.lanterns().len() - joined).into())].into_iter().chain(cabins).collect()
    }

    fn fields(&self, _: &[Event]) -> Vec<Field> {
        self.board.floor_rows().map(|rows| ("floor", rows.into())).into_iter().collect()
    }

    fn award(&self) -> Option<u8> {
        Some(self.stars_for(self.moves_made))
    }

    fn pace(events: &[Event]) -> Pace {
        let millis = |event: &Event| match event {
            Event::Swapped { .. } => SWAP_MILLIS,
            Event::Won { trail, .. } => TRAIL_STEP_MILLIS * trail.len() as u32,
            _ => 0,
        };
        Pace { settle_millis: events.iter().map(millis).sum(), renews_chain: false }
    }
}
