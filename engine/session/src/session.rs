//! One game being played: its clocks, its history, undo and redo.

use tilefair_core::{Fault, Game, Illegal, Status};
use tilefair_levels::{BOT_SECONDS_A_MOVE, Level, Referee};

use crate::clock::Clocks;
use crate::{DecodeError, GameResult, Millis, MoveLog, Replay};

/// Undo plays forward from a kept position. Keeping one in so many makes it quick while memory hardly grows.
const MOVES_PER_CHECKPOINT: usize = 64;

/// A move that was made, with all that its animation needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn<G: Game> {
    pub before: G,
    pub made: G::Move,
    pub events: Vec<G::Event>,
    pub after: G,
}

#[derive(Clone, Debug)]
struct TimedReferee<G: Game> {
    referee: Referee<G>,
    clocks: Clocks,
}

impl<G: Game> TimedReferee<G> {
    fn make(&mut self, made: G::Move) -> Result<Turn<G>, Illegal<G::Refusal>> {
        let (before, mut events) = (self.referee.game().clone(), Vec::new());
        self.referee.play(made, &mut events)?;
        Ok(Turn { before, made, events, after: self.referee.game().clone() })
    }

    /// Makes the clock's next move, if it is due by `now`.
    fn tick(&mut self, now: Millis) -> Option<Turn<G>> {
        let (_, due) = self.clocks.next_move(self.referee.game()).filter(|(at, _)| *at <= now)?;
        self.make(due).ok()
    }

    fn catch_up(&mut self, now: Millis) {
        while self.tick(now).is_some() {}
    }

    fn play(&mut self, at: Millis, candidate: G::Move) -> Result<Turn<G>, Illegal<G::Refusal>> {
        self.catch_up(at);
        let turn = self.make(candidate)?;
        self.clocks.note_move(at, G::pace(&turn.events));
        Ok(turn)
    }
}

/// A game in progress. Playing, loading and verifying a replay all take this one path.
#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    level: Level,
    level_text: String,
    hash: String,
    /// The position after every `MOVES_PER_CHECKPOINT` moves of `line`, from none on.
    checkpoints: Vec<TimedReferee<G>>,
    /// The moves made, then those that redo would make.
    line: Vec<(Millis, G::Move)>,
    made: usize,
    position: TimedReferee<G>,
    now: Millis,
    assisted: bool,
}

impl<G: Game> Session<G> {
    pub fn start(level: Level) -> Result<Session<G>, Fault> {
        let position = TimedReferee { referee: Referee::start(&level)?, clocks: Clocks::default() };
        Ok(Session {
            level_text: level.to_replay_text(),
            hash: hash_text(&level),
            level,
            checkpoints: vec![position.clone()],
            line: Vec::new(),
            made: 0,
            position,
            now: 0,
            assisted: false,
        })
    }

    /// Plays a log through, checking every move.
    pub fn replay(level: Level, log: &MoveLog) -> Result<Session<G>, DecodeError> {
        let mut session = Session::start(level).map_err(|fault| DecodeError::Damaged(fault.to_string()))?;
        session.extend(&log.moves)?;
        session.advance(log.clock);
        Ok(session)
    }

    /// Makes recorded moves at their recorded times.
    pub fn extend(&mut self, moves: &[(Millis, String)]) -> Result<(), DecodeError> {
        for (at, text) in moves {
            let place = self.made + 1;
            let damaged = |cause: &dyn ToString| {
                DecodeError::Damaged(format!("move {place}, {}: {}", Fault::quote(text), cause.to_string()))
            };
            let candidate = text.parse().map_err(|cause| damaged(&cause))?;
            if [G::WAIT, G::TIME_UP].contains(&Some(candidate)) {
                return Err(damaged(&"only the clock makes that move"));
            }
            if *at < self.now {
                return Err(damaged(&"its time is before that of the move before it"));
            }
            self.advance(*at);
            self.play(candidate).map_err(|cause| damaged(&cause))?;
        }
        Ok(())
    }

    /// Runs the clock on to `now`, and gives the moves that it made on the way. It never runs backwards.
    pub fn advance(&mut self, now: Millis) -> Vec<Turn<G>> {
        self.now = self.now.max(now);
        std::iter::from_fn(|| self.position.tick(self.now)).collect()
    }

    /// Makes the player's move at the present time. It replaces whatever could have been redone.
    pub fn play(&mut self, candidate: G::Move) -> Result<Turn<G>, Illegal<G::Refusal>> {
        let turn = self.position.play(self.now, candidate)?;
        self.line.truncate(self.made);
        self.checkpoints.truncate(self.made / MOVES_PER_CHECKPOINT + 1);
        self.line.push((self.now, candidate));
        self.made += 1;
        if self.made.is_multiple_of(MOVES_PER_CHECKPOINT) {
            self.checkpoints.push(self.position.clone());
        }
        Ok(turn)
    }

    /// Undo gives back moves but never time, so there is none once the time is up.
    pub fn can_undo(&self) -> bool {
        self.made > 0 && self.time_left() != Some(0)
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.line.len() && self.time_left() != Some(0)
    }

    /// Takes back the last move. Where chance is hidden the player has now seen the future, so the game is assisted.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.go_to(self.made - 1);
            self.assisted |= self.game().has_hidden_chance();
        }
        possible
    }

    /// Makes the next move of the line again, at its first time, so that it scores what it did then.
    pub fn redo(&mut self) -> Option<Turn<G>> {
        let &(at, next) = self.line.get(self.made).filter(|_| self.can_redo())?;
        let mut position = self.position_after(self.made);
        let turn = position.play(at, next).ok()?;
        (self.position, self.made, self.now) = (position, self.made + 1, self.now.max(at));
        Some(turn)
    }

    /// Shows the position after so many moves of the line, at the present time.
    pub(crate) fn go_to(&mut self, moves: usize) {
        self.made = moves.min(self.line.len());
        self.position = self.position_after(self.made);
        self.position.catch_up(self.now);
    }

    /// Winds the moves and the clock to just after so many moves, for watching a record.
    pub fn seek(&mut self, moves: usize) {
        self.now = self.line[..moves.min(self.line.len())].last().map_or(0, |(at, _)| *at);
        self.go_to(moves);
    }

    fn position_after(&self, moves: usize) -> TimedReferee<G> {
        let kept = moves / MOVES_PER_CHECKPOINT;
        let mut position = self.checkpoints[kept].clone();
        for &(at, made) in &self.line[kept * MOVES_PER_CHECKPOINT..moves] {
            let replayed = position.play(at, made);
            debug_assert!(replayed.is_ok(), "a move that was legal once is legal again");
        }
        position
    }

    /// The events of the last move that stands.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn last_events(&self) -> Vec<G::Event> {
        let last_turn = self.made.checked_sub(1).and_then(|before| {
            let (at, made) = self.line[before];
            self.position_after(before).play(at, made).ok()
        });
        last_turn.map_or(Vec::new(), |turn| turn.events)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level's hash, in hexadecimal.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn game(&self) -> &G {
        self.position.referee.game()
    }

    pub fn referee(&self) -> &Referee<G> {
        &self.position.referee
    }

    pub fn status(&self) -> Status {
        self.position.referee.status()
    }

    /// The stars earned, from 0 to 3. An assisted game earns at most two.
    pub fn stars(&self) -> u8 {
        self.position.referee.stars(self.level.about.stars).min(if self.assisted { 2 } else { 3 })
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// How many of the player's moves stand.
    pub fn moves_made(&self) -> usize {
        self.made
    }

    /// How many moves stand or could be redone.
    pub fn line_length(&self) -> usize {
        self.line.len()
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn time_left(&self) -> Option<Millis> {
        self.position.clocks.time_left(self.game(), self.now)
    }

    /// How long until the chain lapses, counting the wait for the board to settle.
    pub fn chain_left(&self) -> Option<Millis> {
        Some(self.position.clocks.lapses_at(self.game())?.saturating_sub(self.now))
    }

    /// How long until the clock makes a move of its own.
    pub fn until_clock_moves(&self) -> Option<Millis> {
        let (at, _) = self.position.clocks.next_move(self.game()).filter(|_| !self.status().has_ended())?;
        Some(at.saturating_sub(self.now))
    }

    pub fn result(&self) -> GameResult {
        let (status, score, boosted) = (self.status(), self.game().score(), self.referee().is_boosted());
        GameResult { status, score, moves: self.made, stars: self.stars(), assisted: self.assisted, boosted }
    }

    /// The moves that stand.
    pub fn log(&self) -> MoveLog {
        MoveLog { moves: as_text(&self.line[..self.made]), clock: self.now }
    }

    /// The moves that stand, with their level.
    pub fn record(&self) -> Replay {
        Replay { level: self.level_text.clone(), moves: as_text(&self.line[..self.made]), clock: self.now }
    }

    /// The log of the first `keep` moves, carried on at a bot's pace for as long as these stay legal. The first
    /// follows at once, so that a chain that was alive for the bot is alive in the record.
    pub fn continued(&self, keep: usize, moves: &[G::Move]) -> MoveLog {
        let mut next = self.clone();
        if keep < self.made {
            next.seek(keep);
        }
        let mut at = next.now;
        for &made in moves {
            if [G::WAIT, G::TIME_UP].contains(&Some(made)) {
                let due_in = if Some(made) == G::WAIT { next.chain_left().unwrap_or(0) } else { Millis::MAX };
                at = at.max(next.now.saturating_add(due_in));
                next.advance(at);
                continue;
            }
            next.advance(at);
            if next.play(made).is_err() {
                break;
            }
            at = at.saturating_add(1000 * BOT_SECONDS_A_MOVE);
        }
        next.log()
    }

    pub(crate) fn redo_tail(&self) -> Vec<(Millis, String)> {
        as_text(&self.line[self.made..])
    }
}

/// A level's hash as saves, links and entries hold it.
pub fn hash_text(level: &Level) -> String {
    format!("{:016x}", level.hash())
}

fn as_text<M: ToString>(moves: &[(Millis, M)]) -> Vec<(Millis, String)> {
    moves.iter().map(|(at, made)| (*at, made.to_string())).collect()
}

/// Refuses a level that is not the one whose hash its envelope holds.
pub(crate) fn check_hash(level: &Level, hash: &str) -> Result<(), DecodeError> {
    if hash_text(level) == hash { Ok(()) } else { Err(DecodeError::Damaged("its level has been changed".to_owned())) }
}
