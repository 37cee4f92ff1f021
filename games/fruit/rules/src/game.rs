//! A game in progress, and what follows the last wave of a move.

use serde_json::json;
use tilefair_core::{Chance, Field, Game, Named, Pace, Sink, Status};

use crate::actions::{Phase, Spreaders};
use crate::board::Board;
use crate::booster::Booster;
use crate::cells::Cells;
use crate::event::{Event, Wave};
use crate::goals::{Goal, GoalSet, Progress};
use crate::landing::CARGO;
use crate::level_rules::{Refill, Rules};
use crate::moves::{Move, MoveSet, Refusal};
use crate::obstacles::{GridKey, Obstacle, obstacles_where};
use crate::resolution::{Cascade, Trigger};
use crate::setup::Setup;
use crate::tile::COLOURS;
use crate::{hits, resolution, shuffle};

const SPARE_MOVE_POINTS: i64 = 250;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fruit {
    board: Board,
    /// The board's legal moves; none once the game has ended.
    moves: MoveSet,
    rules: Rules,
    status: Status,
    score: i64,
    moves_made: u32,
    shuffles: u32,
    /// The goals of `rules`, ready to be gone through.
    goals: GoalSet,
    wanted: Wanted,
    /// The coconuts that have yet to enter.
    waiting: u8,
    first_phase: Phase,
    /// Each obstacle's [`Board::count`].
    counts_at_start: [u16; Obstacle::ALL.len()],
}

/// What is still to be collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Wanted {
    fruit: [u32; COLOURS.len()],
    pearls: u32,
}

impl Wanted {
    /// Counts the fruit that these hits will remove, and the pearls that they will yield.
    #[inline]
    fn collect(&mut self, frozen: &Board, hit: Cells) {
        if self.fruit != [0; COLOURS.len()] {
            self.pick_fruit(frozen, hit);
        }
        if self.pearls > 0 {
            self.pearls = self.pearls.saturating_sub((frozen.permanent() & hit).len());
        }
    }

    /// Inlined, its work would be done ahead even in levels that want no fruit.
    #[inline(never)]
    fn pick_fruit(&mut self, frozen: &Board, hit: Cells) {
        for (wanted, colour) in self.fruit.iter_mut().zip(COLOURS).filter(|(wanted, _)| **wanted > 0) {
            *wanted = wanted.saturating_sub((frozen.fruit_of(colour) & hits::unshielded(frozen, hit)).len());
        }
    }
}

impl Fruit {
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn moves_made(&self) -> u32 {
        self.moves_made
    }

    /// `None` where moves are not limited.
    #[inline]
    pub fn moves_left(&self) -> Option<u32> {
        self.rules.limit.moves().map(|limit| limit.saturating_sub(self.moves_made))
    }

    /// How often the board has been shuffled.
    pub fn shuffles(&self) -> u32 {
        self.shuffles
    }

    #[inline]
    pub fn goals(&self) -> GoalSet {
        self.goals.clone()
    }

    pub fn began_with(&self, obstacle: Obstacle) -> bool {
        self.counts_at_start[obstacle as usize] > 0
    }

    /// The obstacles of a kind that have yet to enter the board.
    #[inline]
    pub fn waiting(&self, obstacle: Obstacle) -> u32 {
        if obstacle == CARGO { self.waiting.into() } else { 0 }
    }

    /// What remains of one of the level's goals, as its counter shows it.
    #[inline]
    pub fn left(&self, goal: Goal) -> i64 {
        match goal {
            Goal::Collect(colour) => self.wanted.fruit.get(colour.index()).map_or(0, |&wanted| wanted.into()),
            Goal::Clear(obstacle) => (self.board.count(obstacle) + self.waiting(obstacle)).into(),
            Goal::Pearls => self.wanted.pearls.into(),
            Goal::Score => self.rules.goals.score.map_or(0, |target| (target - self.score).max(0)),
        }
    }

    /// Each goal's counter, in the order of [`Goals::iter`](crate::Goals::iter).
    #[inline]
    pub fn progress(&self) -> impl Iterator<Item = Progress> {
        let goals = &self.rules.goals;
        self.goals().map(move |goal| {
            let total = match goal {
                Goal::Collect(colour) => goals.collect[colour.index()].into(),
                Goal::Clear(obstacle) => {
                    let supplied = if obstacle == CARGO { self.rules.more_coconuts } else { 0 };
                    i64::from(self.counts_at_start[obstacle as usize]) + i64::from(supplied)
                }
                Goal::Pearls => goals.pearls.into(),
                Goal::Score => goals.score.unwrap_or(0),
            };
            Progress { goal, left: self.left(goal), total }
        })
    }

    /// The first wave of a move, without its settling: all that can be known without chance.
    pub fn preview(&self, candidate: Move) -> Result<Wave, Refusal> {
        let mut wave = Wave::default();
        self.clone().strike_once(self.check(candidate)?, Some(&mut wave));
        Ok(wave)
    }

    /// The position in the middle of a legal move, when its first hits have landed and nothing has yet fallen.
    /// It is for looking at, and lists no moves.
    pub fn glimpse(&self, legal: Move) -> Fruit {
        let mut after = Fruit { moves: MoveSet::default(), goals: self.goals(), ..*self };
        after.strike_once(legal, None);
        after
    }

    #[inline(always)]
    fn strike_once(&mut self, legal: Move, report: Option<&mut Wave>) {
        let trigger = resolution::begin(&mut self.board, legal);
        let mut collect = |board: &Board, hit| self.wanted.collect(board, hit);
        self.score += resolution::strike(&mut self.board, trigger, 1, &self.rules, report, &mut collect).unwrap_or(0);
    }

    /// A move's waves, then currents and crabs with any waves of theirs, and the goals after each. Then what
    /// spreads, the limit, and the need for a move. A booster takes no turn, so it has only its waves and that need.
    #[inline]
    fn play(&mut self, legal: Move, chance: &mut Chance, sink: &mut impl Sink<Event>) -> Status {
        match legal {
            Move::Swap(from, to) => sink.emit(|| Event::Swapped { from, to }),
            Move::Boost(booster) => sink.emit(|| Event::Boosted(booster)),
            Move::Fire(_) | Move::TimeUp => {}
        }
        if legal == Move::Boost(Booster::Shuffle) {
            // Where no other arrangement is found, the board still has the move that it had.
            self.shuffle(chance, sink);
            return Status::Playing;
        }
        let takes_turn = !Fruit::is_booster(legal);
        self.moves_made = self.moves_made.saturating_add(takes_turn.into());
        let (spreaders, mut all_hit, mut phase) = (Spreaders::on(&self.board), Cells::NONE, self.first_phase);
        let mut cascade = Cascade::new(self.is_short_of_cargo());
        let mut trigger = resolution::begin(&mut self.board, legal);
        loop {
            let collect = |board: &Board, hit| {
                all_hit |= hit;
                self.wanted.collect(board, hit);
            };
            let was_due = cascade.cargo_is_due;
            let points = cascade.run(&mut self.board, trigger, &self.rules, chance, sink, collect);
            self.waiting -= u8::from(was_due && !cascade.cargo_is_due);
            self.score = self.score.saturating_add(points);
            if self.has_met_goals() {
                self.reward_spare_moves(sink);
                return Status::Won;
            }
            if !takes_turn || !phase.play(&mut self.board, all_hit, sink) {
                break;
            }
            trigger = Trigger::default();
        }
        if takes_turn {
            spreaders.spread(&mut self.board, all_hit, chance, sink);
        }
        if self.moves_left() == Some(0) {
            return self.status_at_limit();
        }
        self.moves = MoveSet::on(&self.board);
        if self.moves.any() { Status::Playing } else { self.shuffle(chance, sink) }
    }

    /// Whether a coconut waits, and the board has fewer than it began with.
    #[inline]
    fn is_short_of_cargo(&self) -> bool {
        self.waiting > 0 && self.board.holding(CARGO).len() < self.counts_at_start[CARGO as usize].into()
    }

    #[inline]
    fn has_met_goals(&self) -> bool {
        let is_met = |goal| match goal {
            Goal::Clear(obstacle) => self.board.holding(obstacle).is_empty() && self.waiting(obstacle) == 0,
            _ => self.left(goal) == 0,
        };
        !self.goals.is_empty() && self.goals().all(is_met)
    }

    fn reward_spare_moves(&mut self, sink: &mut impl Sink<Event>) {
        if let Some(spare_moves @ 1..) = self.moves_left() {
            let points = SPARE_MOVE_POINTS * i64::from(spare_moves);
            self.score = self.score.saturating_add(points);
            sink.emit(|| Event::Bonus { spare_moves, points });
        }
    }

    fn status_at_limit(&self) -> Status {
        if self.goals.is_empty() { Status::Over } else { Status::Lost }
    }

    fn shuffle(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) -> Status {
        let allowed = self.rules.refill == Refill::Random;
        let Some(board) = allowed.then(|| shuffle::shuffled(&self.board, chance)).flatten() else {
            return Status::Lost;
        };
        sink.emit(|| Event::Shuffled(shuffle::describe(&self.board, &board)));
        (self.board, self.moves) = (board, MoveSet::on(&board));
        self.shuffles += 1;
        Status::Playing
    }
}

impl Game for Fruit {
    const NAME: &str = "fruit";
    const TIME_UP: Option<Move> = Some(Move::TimeUp);

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup, _: &mut Chance) -> Fruit {
        let (board, rules) = (*setup.board(), *setup.rules());
        Fruit {
            board,
            moves: MoveSet::on(&board),
            rules,
            status: Status::Playing,
            score: 0,
            moves_made: 0,
            shuffles: 0,
            goals: rules.goals.iter(),
            wanted: Wanted { fruit: rules.goals.collect, pearls: rules.goals.pearls },
            waiting: rules.more_coconuts,
            first_phase: Phase::first(&board),
            counts_at_start: Obstacle::ALL.map(|obstacle| board.count(obstacle) as u16),
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    #[inline]
    fn score(&self) -> Option<i64> {
        Some(self.score)
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        moves.clear();
        self.moves.list(moves);
    }

    fn check(&self, candidate: Move) -> Result<Move, Refusal> {
        match candidate {
            Move::Swap(from, to) => self.moves.check_swap(&self.board, from, to),
            Move::Fire(cell) => self.moves.check_fire(&self.board, cell),
            Move::Boost(booster) => booster.check(&self.board, &self.rules).map(|()| candidate),
            Move::TimeUp => self.limit_seconds().map(|_| Move::TimeUp).ok_or(Refusal::NoClock),
        }
    }

    fn apply<S: Sink<Event>>(&mut self, legal: Move, chance: &mut Chance, sink: &mut S) {
        self.status = if legal == Move::TimeUp { self.status_at_limit() } else { self.play(legal, chance, sink) };
        if self.status.has_ended() {
            self.moves = MoveSet::default();
            sink.emit(|| Event::Ended(self.status));
        }
    }

    fn is_booster(candidate: Move) -> bool {
        matches!(candidate, Move::Boost(_))
    }

    fn has_hidden_chance(&self) -> bool {
        let random = obstacles_where!(|spec| matches!(spec.when_missed, Some(action) if action.uses_chance()));
        self.rules.refill == Refill::Random || random.iter().any(|&kind| self.began_with(kind))
    }

    fn rows(&self) -> Vec<String> {
        self.board.rows()
    }

    fn moves_left(&self) -> Option<u32> {
        Fruit::moves_left(self)
    }

    fn goals_left(&self) -> Vec<(String, i64)> {
        self.goals().map(|goal| (goal.name(), self.left(goal))).collect()
    }

    fn fields(&self, last_move: &[Event]) -> Vec<Field> {
        let waves = last_move.iter().filter_map(|event| match event {
            Event::Wave(wave) => Some(wave_field(wave)),
            _ => None,
        });
        let mut fields = vec![
            ("cover", self.board.cover_rows().into()),
            ("floor", self.board.floor_rows().into()),
            ("waves", waves.collect()),
        ];
        // These obstacles' characters do not show their hits.
        let uncounted = obstacles_where!(|spec| !spec.is_layered() && spec.most_hits() > 1);
        if uncounted.iter().any(|&kind| self.began_with(kind)) {
            let hits = |cell| self.board.tile(cell).stack(GridKey::Board).map_or(b'.', |stack| b'0' + stack.layers);
            fields.push(("hits", self.board.size().draw(|cell| hits(cell).into()).into()));
        }
        fields
    }

    fn limit_seconds(&self) -> Option<u32> {
        self.rules.limit.seconds()
    }

    fn pace(events: &[Event]) -> Pace {
        Pace {
            settle_millis: events.iter().map(Event::nominal_millis).fold(0, u32::saturating_add),
            renews_chain: false,
        }
    }
}

fn wave_field(wave: &Wave) -> serde_json::Value {
    let hit: Vec<String> = wave.hits.iter().map(|hit| hit.cell.to_string()).collect();
    let made: serde_json::Value = wave.made.iter().map(|made| (made.cell.to_string(), made.power.name())).collect();
    json!({ "hit": hit, "made": made })
}
