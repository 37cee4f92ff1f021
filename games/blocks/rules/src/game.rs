//! A game of Blocks, placement by placement.

use tilefair_core::{Cell, Chance, Field, Game, Named, Sink, Status};

use super::setup::scripted_hand;
use super::{Block, Board, Cells, Dealer, Event, Goal, Goals, Hand, Lines, Mode, Move, Placement, Plan, Points};
use super::{Booster, Pose, Refusal, Setup, Slot, Streak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    mode: Mode,
    board: Board,
    hand: Hand,
    last_deal: Deal,
    hands_dealt: u32,
    /// Placements and boosters.
    moves_since_deal: u32,
    streak: Streak,
    longest_streak: u32,
    lines_cleared: u32,
    goals: Goals,
    placements: u32,
    moves: Option<u32>,
    seconds: Option<u32>,
    score: i64,
    status: Status,
}

/// A whole hand, and the board as it was when that hand arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub hand: [Pose; 3],
}

impl Deal {
    /// How the hand could be placed. Only a scripted hand or a pure game can have no way.
    pub fn fitting(&self) -> Option<Plan> {
        Hand::from(self.hand).fitting(self.board.occupancy())
    }
}

/// What a placement would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub pose: Pose,
    /// The cells that the piece covers.
    pub cells: Cells,
    /// The lines that it clears.
    pub lines: Lines,
    /// The blocks that go with those lines, its own included.
    pub removed: Cells,
    /// The whole crates that they crack.
    pub cracked: Cells,
    /// The streak afterwards.
    pub streak: Streak,
    pub points: Points,
}

impl Blocks {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn last_deal(&self) -> &Deal {
        &self.last_deal
    }

    pub fn hands_dealt(&self) -> u32 {
        self.hands_dealt
    }

    /// The placements and boosters since the last hand arrived.
    pub fn moves_since_deal(&self) -> u32 {
        self.moves_since_deal
    }

    pub fn streak(&self) -> Streak {
        self.streak
    }

    pub fn goals(&self) -> &Goals {
        &self.goals
    }

    /// How much more a goal needs: 0 once it is met, or if it is not set. A streak that ends too soon starts again.
    #[inline]
    pub fn left(&self, goal: Goal) -> u32 {
        let wanted = self.goals.wanted(goal);
        match goal {
            Goal::Gems | Goal::Crates | Goal::Fuses => wanted.min(goal.blocks(&self.board).count()),
            Goal::Lines => wanted.saturating_sub(self.lines_cleared),
            Goal::Streak if self.longest_streak >= wanted => 0,
            Goal::Streak => wanted - self.streak.length(),
            Goal::Score => (i64::from(wanted) - self.score).max(0) as u32,
        }
    }

    /// The blocks that its goals still want gone.
    pub fn goal_blocks(&self) -> Cells {
        let wanted = |goal: Goal| if self.goals.has(goal) { goal.blocks(&self.board) } else { Cells::NONE };
        wanted(Goal::Gems) | wanted(Goal::Crates) | wanted(Goal::Fuses)
    }

    /// The fuses that ended the game.
    pub fn burnt_fuses(&self) -> Cells {
        if self.status == Status::Won { Cells::NONE } else { self.board.fuses_within(0) }
    }

    pub fn placements_made(&self) -> u32 {
        self.placements
    }

    /// The placements left, in a level that limits them.
    pub fn moves_left(&self) -> Option<u32> {
        self.moves.map(|moves| moves - self.placements)
    }

    /// The corners at which a slot's piece fits: none for a used slot, or for a piece that fits nowhere.
    pub fn spots(&self, slot: Slot) -> Cells {
        self.hand.get(slot).map_or(Cells::NONE, |pose| pose.spots(self.board.taken()))
    }

    /// What a placement would clear and score, or why it cannot be made.
    #[inline]
    pub fn preview(&self, Placement { slot, corner }: Placement) -> Result<Preview, Refusal> {
        let pose = self.hand.get(slot).ok_or(Refusal::SlotUsed(slot))?;
        if !pose.corners().contains(corner) {
            return Err(Refusal::OffBoard);
        }
        let cells = pose.at(corner);
        let before = self.board.occupancy();
        if let Some(cell) = (cells & before.taken).iter().next() {
            return Err(if before.gaps.contains(cell) { Refusal::CoversGap(cell) } else { Refusal::Covers(cell) });
        }
        let (after, lines) = before.after_placing(cells);
        let (removed, cracked) = ((before.taken | cells) - after.taken, before.crates - after.crates);
        let streak = self.streak.after(lines.count());
        let points = Points::earned(cells, lines.count(), streak, after.filled());
        Ok(Preview { pose, cells, lines, removed, cracked, streak, points })
    }

    /// The game wound back to when its last hand arrived, on which [`Deal::fitting`] can be shown.
    /// It ends with that hand, its score counts from 0, and its only goal is its gems.
    pub fn replaying_last_deal(&self) -> Blocks {
        let Deal { board, hand } = self.last_deal.clone();
        let (goals, moves) = (Goals::gems_of(&board), Some(hand.len() as u32));
        let setup = Setup { mode: self.mode, board, goals, hands: Vec::new(), moves, seconds: None };
        Blocks::holding(&setup, hand)
    }

    fn holding(setup: &Setup, hand: [Pose; 3]) -> Blocks {
        let mut game = Blocks {
            mode: setup.mode,
            board: setup.board.clone(),
            hand: hand.into(),
            last_deal: Deal { board: setup.board.clone(), hand },
            hands_dealt: 1,
            moves_since_deal: 0,
            streak: Streak::default(),
            longest_streak: 0,
            lines_cleared: 0,
            goals: setup.goals,
            placements: 0,
            moves: setup.moves,
            seconds: setup.seconds,
            score: 0,
            status: Status::Playing,
        };
        if game.is_stuck() {
            game.status = game.failure();
        }
        game
    }

    fn place(&mut self, placement: Placement, preview: Preview, sink: &mut impl Sink<Event>) {
        let Preview { pose, cells, lines, removed, cracked, streak, points } = preview;
        self.hand = self.hand.without(placement.slot);
        self.board.fill(cells, Block::Coloured(pose.colour()));
        sink.emit(|| Event::Placed { placement, pose, cells, colour: pose.colour(), points: points.cells });
        if !lines.is_empty() {
            sink.emit(|| Event::Cleared {
                lines,
                blocks: self.board.blocks_in(removed),
                gems: self.board.gems() & removed,
                cracked,
                streak: streak.length(),
                points: points.lines,
            });
            self.damage(removed, cracked);
            self.lines_cleared += lines.count();
            self.longest_streak = self.longest_streak.max(streak.length());
        }
        if points.empty_board > 0 {
            sink.emit(|| Event::Emptied { points: points.empty_board });
        }
        if streak.length() < self.streak.length() {
            sink.emit(|| Event::StreakEnded { length: self.streak.length() });
        }
        self.streak = streak;
        self.placements += 1;
        self.moves_since_deal += 1;
        self.score += i64::from(points.total());
    }

    #[inline]
    fn damage(&mut self, removed: Cells, cracked: Cells) {
        self.board.clear(removed);
        self.board.fill(cracked, Block::CrackedCrate);
    }

    #[cold]
    fn boost(&mut self, booster: Booster, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let before = self.board.occupancy();
        let after = before.after_hitting(booster.text().cell.map_or(Cells::NONE, Cells::only));
        let (removed, cracked) = (before.taken - after.taken, before.crates - after.crates);
        sink.emit(|| Event::Boosted { booster, blocks: self.board.blocks_in(removed), cracked });
        self.damage(removed, cracked);
        self.moves_since_deal += 1;
        if booster == Booster::Redeal {
            // A level's script keeps its place, for the hands that follow.
            let hand = Dealer::on_duty(self.mode, self.hands_dealt, chance).deal(after, chance);
            self.take_hand(hand, sink);
        }
        if self.mode == Mode::Puzzle && self.has_met_goals() {
            self.end(Status::Won, sink);
        } else if self.is_stuck() {
            self.end(self.failure(), sink);
        }
    }

    fn check_chisel(&self, cell: Cell) -> Result<(), Refusal> {
        self.board.get(cell).map(drop).ok_or(Refusal::NothingToHit(cell))
    }

    #[inline]
    fn take_hand(&mut self, hand: [Pose; 3], sink: &mut impl Sink<Event>) {
        (self.hand, self.last_deal) = (hand.into(), Deal { board: self.board.clone(), hand });
        (self.hands_dealt, self.moves_since_deal) = (self.hands_dealt + 1, 0);
        sink.emit(|| Event::Dealt { hand });
    }

    /// After the clear: a win comes first, then the fuses, the limit, a new hand, and last whether anything fits.
    fn go_on(&mut self, chance: &mut Chance, sink: &mut impl Sink<Event>) {
        let ran_out = if self.board.fuses().is_empty() { Cells::NONE } else { self.burn_fuses() };
        if self.mode == Mode::Puzzle && self.has_met_goals() {
            return self.end(Status::Won, sink);
        }
        if !ran_out.is_empty() {
            sink.emit(|| Event::FusesRanOut { cells: ran_out });
            return self.end(self.failure(), sink);
        }
        if self.moves_left() == Some(0) {
            return self.end(self.failure(), sink);
        }
        if self.hand.is_empty() {
            self.take_hand(next_hand(self.mode, self.hands_dealt, &self.board, chance), sink);
        }
        if self.is_stuck() {
            self.end(self.failure(), sink);
        }
    }

    /// Counts every fuse down, and gives those that reach 0.
    fn burn_fuses(&mut self) -> Cells {
        self.board.fuse_counts = self.board.fuse_counts.after_a_placement();
        self.board.fuses_within(0)
    }

    #[inline]
    fn has_met_goals(&self) -> bool {
        Goal::ALL.into_iter().all(|goal| self.left(goal) == 0) && !self.goals.is_empty()
    }

    /// Whether pieces are left in the hand, and none of them fits.
    pub fn is_stuck(&self) -> bool {
        !self.hand.is_empty() && self.hand.is_stuck(self.board.taken())
    }

    fn failure(&self) -> Status {
        if self.mode == Mode::Puzzle { Status::Lost } else { Status::Over }
    }

    fn end(&mut self, status: Status, sink: &mut impl Sink<Event>) {
        self.status = status;
        sink.emit(|| Event::Ended(status));
    }
}

fn next_hand(mode: Mode, hands_dealt: u32, board: &Board, chance: &mut Chance) -> [Pose; 3] {
    scripted_hand(chance).unwrap_or_else(|| Dealer::on_duty(mode, hands_dealt, chance).deal(board.occupancy(), chance))
}

impl Game for Blocks {
    const NAME: &str = "blocks";
    const TIME_UP: Option<Move> = Some(Move::TimeUp);

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup, chance: &mut Chance) -> Blocks {
        Blocks::holding(setup, next_hand(setup.mode, 0, &setup.board, chance))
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
            self.hand.placements(self.board.taken()).for_each(|(placement, _)| moves.push(Move::Place(placement)));
        }
    }

    fn check(&self, candidate: Move) -> Result<Move, Refusal> {
        match candidate {
            Move::Place(placement) => self.preview(placement).map(|_| candidate),
            Move::Boost(Booster::Chisel(cell)) => self.check_chisel(cell).map(|()| candidate),
            Move::Boost(Booster::Redeal) => Ok(candidate),
            Move::TimeUp => self.seconds.map(|_| candidate).ok_or(Refusal::NoTimeLimit),
        }
    }

    fn apply<S: Sink<Event>>(&mut self, legal: Move, chance: &mut Chance, sink: &mut S) {
        let placement = match legal {
            Move::Place(placement) => placement,
            Move::Boost(booster) => return self.boost(booster, chance, sink),
            Move::TimeUp => return self.end(self.failure(), sink),
        };
        if let Ok(preview) = self.preview(placement) {
            self.place(placement, preview, sink);
            self.go_on(chance, sink);
        }
    }

    fn is_booster(candidate: Move) -> bool {
        matches!(candidate, Move::Boost(_))
    }

    fn has_hidden_chance(&self) -> bool {
        true
    }

    fn rows(&self) -> Vec<String> {
        self.board.rows()
    }

    fn moves_left(&self) -> Option<u32> {
        Blocks::moves_left(self)
    }

    fn goals_left(&self) -> Vec<(String, i64)> {
        self.goals.iter().map(|goal| (goal.name().to_owned(), self.left(goal).into())).collect()
    }

    fn fields(&self, _last_move: &[Event]) -> Vec<Field> {
        let hand = self.hand.slots().map(|slot| slot.map(|pose| pose.to_string()));
        let mut fields: Vec<Field> = vec![("hand", hand.to_vec().into()), ("streak", self.streak.length().into())];
        if !self.board.fuses().is_empty() {
            fields.push(("fuses", self.board.fuse_counts().map(|(cell, count)| (cell.to_string(), count)).collect()));
        }
        fields
    }

    fn limit_seconds(&self) -> Option<u32> {
        self.seconds
    }
}
