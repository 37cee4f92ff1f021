//! A game of Bubbles, shot by shot.

use arrayvec::ArrayVec;
use tilefair_core::{Cell, Chance, Colour, Field, Game, Pace, Quiet, Sink, Status};

use super::launcher::Launcher;
use super::pressure::Tide;
use super::{
    Angle, Board, Booster, Bubble, COLOURS, Cover, Event, Flight, Landing, Layout, Mode, Move, Refusal, Setup, Shot,
    WholeBoard,
};

const SPARE_SHOT_POINTS: u32 = 250;
const ENDLESS_CLEAR_POINTS: u32 = 1000;
const SHOTS_OF_WARNING: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bubbles {
    /// What is in view.
    board: Board,
    /// Only a tall level has more.
    whole: Option<Box<WholeBoard>>,
    /// How many are still to be freed, in a level where that is the goal.
    fireflies: Option<u32>,
    launcher: Launcher,
    /// Only an endless game has one.
    tide: Option<Tide>,
    max_angle: u8,
    ceiling_every: Option<u32>,
    moves: Option<u32>,
    seconds: Option<u32>,
    shots: u32,
    /// Where the last shot came to rest.
    landed: Option<Cell>,
    score: i64,
    status: Status,
}

impl Bubbles {
    pub fn mode(&self) -> Mode {
        if self.tide.is_some() { Mode::Endless } else { Mode::Puzzle }
    }

    /// What is in view. On a tall board its rows count from the top of the view; all else counts from the ceiling.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The width, the rows' parity, the ceiling's depth, and from them every cell's centre.
    pub fn layout(&self) -> Layout {
        self.whole.as_ref().map_or(self.board.layout(), |whole| whole.layout())
    }

    /// Whether the level began with rows above the view.
    pub fn is_tall(&self) -> bool {
        self.whole.is_some()
    }

    /// Every bubble, in view or not, in reading order.
    pub fn bubbles(&self) -> Vec<(Cell, Bubble)> {
        self.whole.as_ref().map_or_else(|| self.board.bubbles(), |whole| whole.bubbles())
    }

    pub fn cover(&self, cell: Cell) -> Option<Cover> {
        self.whole.as_ref().map_or_else(|| self.board.cover(cell), |whole| whole.cover(cell))
    }

    /// The rows of `cover` as they are now, down to the lowest that has one.
    pub fn cover_rows(&self) -> Vec<String> {
        self.whole.as_ref().map_or_else(|| self.board.cover_rows(), |whole| whole.cover_rows())
    }

    /// The fireflies that are still to be freed, in a level that has them.
    pub fn fireflies_left(&self) -> Option<u32> {
        self.fireflies
    }

    pub fn loaded(&self) -> Shot {
        self.launcher.loaded()
    }

    pub fn next(&self) -> Shot {
        self.launcher.next()
    }

    /// The furthest that the launcher turns to the right, and as far to the left.
    pub fn max_angle(&self) -> Angle {
        Angle::from_degrees(self.max_angle)
    }

    /// Where a shot at this angle would go.
    pub fn flight(&self, angle: Angle) -> Flight {
        let flight = self.board.flight(angle);
        Flight { cell: flight.cell.map(|cell| self.counted_from_ceiling(cell)), ..flight }
    }

    /// What the loaded bubble would pop and drop at this angle, as far as the view shows.
    pub fn preview(&self, angle: Angle) -> Landing {
        self.board.clone().take_shot(self.board.landing(angle), self.loaded(), &mut Quiet)
    }

    pub fn shots_fired(&self) -> u32 {
        self.shots
    }

    /// The shots left, in a level that limits them.
    pub fn moves_left(&self) -> Option<u32> {
        self.moves.map(|moves| moves - self.shots)
    }

    /// The shots between one fall of the ceiling and the next, in a level where it falls.
    pub fn ceiling_every(&self) -> Option<u32> {
        self.ceiling_every
    }

    /// The ceiling lowers after this many more shots: 1 means after the next.
    pub fn shots_until_ceiling(&self) -> Option<u32> {
        self.ceiling_every.map(|every| every - self.shots % every)
    }

    /// In an endless game, a row pushes in after this many more shots that pop nothing.
    pub fn misses_until_row(&self) -> Option<u32> {
        self.tide.map(|tide| tide.misses_left())
    }

    /// Whether the ceiling or a new row is so near that the player should be warned.
    pub fn warns(&self) -> bool {
        [self.shots_until_ceiling(), self.misses_until_row()].into_iter().flatten().any(|left| left <= SHOTS_OF_WARNING)
    }

    fn shoot(&mut self, angle: Angle, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let (shot, cell) = (self.loaded(), self.board.landing(angle).map(|cell| self.counted_from_ceiling(cell)));
        sink.emit(|| Event::Flew { shot, flight: self.flight(angle) });
        let outcome = match &mut self.whole {
            Some(whole) => shoot_at_tall(whole, &mut self.board, cell, shot, sink),
            None => self.board.take_shot(cell, shot, sink),
        };
        self.landed = cell;
        self.shots += 1;
        self.count(outcome);
        if self.is_goal_met() {
            self.reward_clear(chance, sink);
        } else {
            self.press(outcome, chance, sink);
        }
        if self.status.has_ended() {
            return;
        }
        if self.board.headroom() < 0 || self.moves_left() == Some(0) {
            return self.fail(sink);
        }
        let prize = outcome.earns_rainbow().then_some(Shot::Rainbow);
        if prize.is_some() {
            sink.emit(|| Event::RainbowEarned);
        }
        self.launcher.reload(prize, &colours_on_offer(&self.board, self.whole.as_deref()), chance, sink);
    }

    #[inline]
    fn count(&mut self, outcome: Landing) {
        self.fireflies = self.fireflies.map(|left| left - outcome.freed);
        self.score += i64::from(outcome.points());
    }

    fn has_bubble_in_view(&self, cell: Cell) -> bool {
        let in_view = cell.row.checked_sub(self.layout().hidden_rows()).map(|row| Cell::new(cell.col, row));
        self.board.occupied().iter().any(|occupied| Some(occupied) == in_view)
    }

    #[cold]
    fn boost(&mut self, booster: Booster, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        sink.emit(|| Event::Boosted(booster));
        let Booster::Pin(cell) = booster else { return self.launcher.load_rainbow(sink) };
        let outcome = match &mut self.whole {
            Some(whole) => {
                let outcome = whole.prick(cell, sink);
                follow_with_view(whole, &mut self.board, sink);
                outcome
            }
            None => self.board.prick(cell, sink),
        };
        self.count(outcome);
        if self.is_goal_met() {
            self.reward_clear(chance, sink);
        }
        if !self.status.has_ended() {
            self.launcher.refresh(&colours_on_offer(&self.board, self.whole.as_deref()), chance, sink);
        }
    }

    #[inline]
    fn counted_from_ceiling(&self, in_view: Cell) -> Cell {
        Cell::new(in_view.col, in_view.row + self.layout().hidden_rows())
    }

    #[inline]
    fn is_goal_met(&self) -> bool {
        match (self.fireflies, &self.whole) {
            (Some(left), _) => left == 0,
            (None, Some(whole)) => whole.coloured().is_empty(),
            (None, None) => self.board.coloured().is_empty(),
        }
    }

    /// A cleared puzzle is won; an endless game goes on with a new board.
    fn reward_clear(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let (spare_shots, points) = match (self.mode(), self.moves_left().unwrap_or(0)) {
            (Mode::Puzzle, spare_shots) => (spare_shots, spare_shots * SPARE_SHOT_POINTS),
            (Mode::Endless, _) => (0, ENDLESS_CLEAR_POINTS),
        };
        self.score += i64::from(points);
        sink.emit(|| Event::Cleared { spare_shots, points });
        match &mut self.tide {
            Some(tide) => tide.refill(&mut self.board, self.shots, chance, sink),
            None => self.end(Status::Won, sink),
        }
    }

    /// Pushes in a row and lowers the ceiling, where either is due.
    fn press(&mut self, outcome: Landing, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        if let Some(tide) = self.tide.as_mut().filter(|_| outcome.popped == 0) {
            tide.miss(&mut self.board, self.shots, chance, sink);
        }
        if self.ceiling_every.is_some_and(|every| self.shots.is_multiple_of(every)) {
            self.board.lower_ceiling();
            sink.emit(|| Event::CeilingLowered { layout: self.layout() });
        }
    }

    fn fail(&mut self, sink: &mut impl Sink<Event>) {
        self.end(if self.mode() == Mode::Puzzle { Status::Lost } else { Status::Over }, sink);
    }

    fn end(&mut self, status: Status, sink: &mut impl Sink<Event>) {
        self.status = status;
        sink.emit(|| Event::Ended(status));
    }
}

#[cold]
fn shoot_at_tall(
    whole: &mut WholeBoard,
    view: &mut Board,
    cell: Option<Cell>,
    shot: Shot,
    sink: &mut impl Sink<Event>,
) -> Landing {
    let outcome = whole.take_shot(cell, shot, sink);
    follow_with_view(whole, view, sink);
    outcome
}

fn follow_with_view(whole: &mut WholeBoard, view: &mut Board, sink: &mut impl Sink<Event>) {
    whole.raise_view(sink);
    *view = whole.view();
}

/// Those in view or, when that shows only stones and bombs, those above it.
#[inline]
fn colours_on_offer(view: &Board, whole: Option<&WholeBoard>) -> ArrayVec<Colour, { COLOURS.len() }> {
    match whole {
        Some(whole) if view.coloured().is_empty() => whole.colours(),
        _ => view.colours(),
    }
}

impl Game for Bubbles {
    const NAME: &str = "bubbles";
    const TIME_UP: Option<Move> = Some(Move::TimeUp);

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup, chance: &mut Chance) -> Bubbles {
        let whole = setup.board.is_tall().then(|| Box::new(setup.board.clone().seen_from_the_bottom()));
        let board = whole.as_deref().unwrap_or(&setup.board).view();
        Bubbles {
            launcher: Launcher::load(&colours_on_offer(&board, whole.as_deref()), chance),
            board,
            whole,
            fireflies: Some(setup.board.firefly_count()).filter(|&count| count > 0),
            tide: (setup.mode == Mode::Endless).then(|| Tide::new(setup.colours)),
            max_angle: setup.max_angle,
            ceiling_every: setup.ceiling_every,
            moves: setup.moves,
            seconds: setup.seconds,
            shots: 0,
            landed: None,
            score: 0,
            status: Status::Playing,
        }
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
            moves.extend(self.max_angle().sweep().map(Move::Shoot).chain([Move::Swap]));
        }
    }

    fn check(&self, candidate: Move) -> Result<Move, Refusal> {
        match candidate {
            Move::Shoot(angle) if angle.within(self.max_angle()) != angle => {
                Err(Refusal::TooWide { max_degrees: self.max_angle })
            }
            Move::Boost(Booster::Pin(cell)) if !self.has_bubble_in_view(cell) => Err(Refusal::NothingToHit(cell)),
            Move::Boost(Booster::Rainbow) if self.loaded() == Shot::Rainbow => Err(Refusal::RainbowLoaded),
            Move::TimeUp if self.seconds.is_none() => Err(Refusal::NoTimeLimit),
            _ => Ok(candidate),
        }
    }

    fn apply<S: Sink<Event>>(&mut self, legal: Move, chance: &mut Chance, sink: &mut S) {
        match legal {
            Move::Shoot(angle) => self.shoot(angle, chance, sink),
            Move::Swap => self.launcher.swap(sink),
            Move::Boost(booster) => self.boost(booster, chance, sink),
            Move::TimeUp => self.fail(sink),
        }
    }

    fn is_booster(candidate: Move) -> bool {
        matches!(candidate, Move::Boost(_))
    }

    fn has_hidden_chance(&self) -> bool {
        true
    }

    fn rows(&self) -> Vec<String> {
        self.whole.as_ref().map_or_else(|| self.board.rows(), |whole| whole.rows())
    }

    fn moves_left(&self) -> Option<u32> {
        Bubbles::moves_left(self)
    }

    fn goals_left(&self) -> Vec<(String, i64)> {
        let (name, left) = match (self.fireflies, &self.whole) {
            (Some(left), _) => ("fireflies", left),
            (None, Some(whole)) => ("bubbles", whole.coloured().count()),
            (None, None) => ("bubbles", self.board.coloured().count()),
        };
        (self.mode() == Mode::Puzzle).then(|| (name.to_owned(), left.into())).into_iter().collect()
    }

    fn fields(&self, _last_move: &[Event]) -> Vec<Field> {
        let mut fields = vec![
            ("landed", self.landed.map(|cell| cell.to_string()).into()),
            ("loaded", self.loaded().letter().to_string().into()),
            ("next", self.next().letter().to_string().into()),
        ];
        fields.extend(self.board.covers.is_some().then(|| ("cover", self.cover_rows().into())));
        fields.extend(self.fireflies.map(|left| ("fireflies", left.into())));
        fields.extend(self.is_tall().then(|| ("hidden_rows", self.layout().hidden_rows().into())));
        fields
    }

    fn limit_seconds(&self) -> Option<u32> {
        self.seconds
    }

    fn pace(events: &[Event]) -> Pace {
        Pace { settle_millis: events.iter().map(Event::millis).sum(), renews_chain: false }
    }
}
