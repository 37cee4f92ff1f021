//! A game as an outside bot plays it: no clock, moves as text, and positions as the fields of `play --json`.

use serde_json::json;
use tilefair_core::{Field, Game, Quiet};
use tilefair_levels::{LineFault, Referee, split_moves};

use crate::Session;

/// A game of 200,000 moves could not keep every position, so an undo plays forward from one of these.
const MOVES_BETWEEN_CHECKPOINTS: usize = 32;

pub trait BotSession {
    fn fields(&self) -> Vec<Field>;
    /// Makes the moves up to the first bad one.
    fn play(&mut self, line: &str) -> Result<(), LineFault>;
    /// Says whether there was a move to take back.
    fn undo(&mut self) -> bool;
    fn restart(&mut self);
    /// The position after these moves on a copy, whose future is imagined from `guess`.
    fn try_line(&self, guess: u64, line: &str) -> Result<Vec<Field>, LineFault>;
}

pub(crate) struct BotSessionOf<G: Game> {
    /// The first is the start.
    checkpoints: Vec<Referee<G>>,
    moves: Vec<G::Move>,
    referee: Referee<G>,
    last_events: Vec<G::Event>,
}

impl<G: Game> BotSessionOf<G> {
    /// A bot has no clock, so the moves that the session's clock made become moves like any other.
    pub fn continuing(session: &Session<G>) -> BotSessionOf<G> {
        let mut timed = session.clone();
        timed.seek(0);
        let start = timed.referee().clone();
        let mut bot = BotSessionOf {
            checkpoints: vec![start.clone()],
            moves: Vec::new(),
            referee: start,
            last_events: Vec::new(),
        };
        let by_clock = |timed: &mut Session<G>, now| timed.advance(now).into_iter().map(|turn| turn.made.to_string());
        let mut line = Vec::new();
        // The session has checked every move.
        for made in session.log().moves {
            line.extend(by_clock(&mut timed, made.0));
            _ = timed.extend(std::slice::from_ref(&made));
            line.push(made.1);
        }
        line.extend(by_clock(&mut timed, session.now()));
        _ = bot.play(&line.join(" "));
        BotSessionOf { last_events: session.last_events(), ..bot }
    }

    /// Goes back to just after so many moves.
    fn seek(&mut self, count: usize) {
        // The last move is played again for its events.
        let checkpoint = count.saturating_sub(1) / MOVES_BETWEEN_CHECKPOINTS;
        self.moves.truncate(count);
        self.checkpoints.truncate(count / MOVES_BETWEEN_CHECKPOINTS + 1);
        (self.referee, self.last_events) = (self.checkpoints[checkpoint].clone(), Vec::new());
        if let Some((&last, earlier)) = self.moves[checkpoint * MOVES_BETWEEN_CHECKPOINTS..].split_last() {
            earlier.iter().for_each(|&made| _ = self.referee.play(made, &mut Quiet));
            _ = self.referee.play(last, &mut self.last_events);
        }
    }

    fn fields_of(&self, referee: &Referee<G>, last_events: &[G::Event]) -> Vec<Field> {
        let (game, mut legal) = (referee.game(), Vec::new());
        if !referee.status().has_ended() {
            game.legal_moves(&mut legal);
        }
        // An obstacle that spreads can leave more to do than there was at the start.
        let goal = |((name, left), (_, at_start)): ((String, i64), (String, i64))| json!({ "name": name, "needed": at_start.max(left), "done": (at_start - left).max(0) });
        let mut fields = referee.fields(last_events);
        fields.extend([
            ("legal", legal.iter().map(ToString::to_string).collect()),
            ("moves_left", game.moves_left().into()),
            ("goals", game.goals_left().into_iter().zip(self.checkpoints[0].game().goals_left()).map(goal).collect()),
        ]);
        fields
    }
}

impl<G: Game> BotSession for BotSessionOf<G> {
    fn fields(&self) -> Vec<Field> {
        self.fields_of(&self.referee, &self.last_events)
    }

    fn play(&mut self, line: &str) -> Result<(), LineFault> {
        for (text, place) in split_moves(line).zip(1..) {
            self.last_events = self.referee.play_line(text).map_err(|fault| LineFault { place, ..fault })?;
            self.moves.extend(text.parse::<G::Move>());
            if self.moves.len().is_multiple_of(MOVES_BETWEEN_CHECKPOINTS) {
                self.checkpoints.push(self.referee.clone());
            }
        }
        Ok(())
    }

    fn undo(&mut self) -> bool {
        self.moves.len().checked_sub(1).map(|count| self.seek(count)).is_some()
    }

    fn restart(&mut self) {
        self.seek(0);
    }

    fn try_line(&self, guess: u64, line: &str) -> Result<Vec<Field>, LineFault> {
        let mut copy = self.referee.imagine(guess);
        let events = copy.play_line(line)?;
        Ok(self.fields_of(&copy, &events))
    }
}
