//! A session of any game, for code that has no game's types: the server, the command line, the app.

use tilefair_core::{Fault, Game};
use tilefair_levels::{Level, LevelReader, split_moves};
#[cfg(not(target_family = "wasm"))]
use tilefair_levels::{LineFault, Position};

use crate::{DecodeError, GameResult, Millis, MoveLog, Session};

type Replayed = Result<Box<dyn AnySession>, DecodeError>;

/// One game's rules, with their types erased.
#[derive(Clone, Copy)]
pub struct Rules {
    pub reader: LevelReader,
    start: fn(Level) -> Result<Box<dyn AnySession>, Fault>,
    replay: fn(Level, &MoveLog) -> Replayed,
}

impl Rules {
    pub fn of<G: Game>() -> Rules {
        Rules {
            reader: LevelReader::of::<G>(),
            start: |level| Ok(Box::new(Session::<G>::start(level)?)),
            replay: |level, log| Ok(Box::new(Session::<G>::replay(level, log)?)),
        }
    }

    pub fn session(&self, level: Level) -> Result<Box<dyn AnySession>, Fault> {
        (self.start)(level)
    }

    /// Plays a log through, checking every move.
    pub fn replay(&self, level: Level, log: &MoveLog) -> Result<Box<dyn AnySession>, DecodeError> {
        (self.replay)(level, log)
    }
}

/// The methods are those of [`Session`], with moves as text.
pub trait AnySession: Send + Sync {
    fn level(&self) -> &Level;
    fn result(&self) -> GameResult;
    fn log(&self) -> MoveLog;
    fn time_left(&self) -> Option<Millis>;
    fn advance(&mut self, now: Millis);
    fn extend(&mut self, moves: &[(Millis, String)]) -> Result<(), DecodeError>;
    fn mark_assisted(&mut self);
    /// `None` if the line has something that is no move.
    fn continued(&self, keep: usize, line: &str) -> Option<MoveLog>;
    /// The position as it stands, or as it would after more moves, which no clock times. A browser has no use
    /// for it, and would download it with every game.
    #[cfg(not(target_family = "wasm"))]
    fn position(&self, more_moves: Option<&str>) -> Result<Position, LineFault>;
    /// The same game, with the moves so far, for an outside bot to go on with.
    #[cfg(not(target_family = "wasm"))]
    fn for_bot(&self) -> Box<dyn crate::BotSession>;
}

impl<G: Game> AnySession for Session<G> {
    fn level(&self) -> &Level {
        Session::level(self)
    }

    fn result(&self) -> GameResult {
        Session::result(self)
    }

    fn log(&self) -> MoveLog {
        Session::log(self)
    }

    fn time_left(&self) -> Option<Millis> {
        Session::time_left(self)
    }

    fn advance(&mut self, now: Millis) {
        Session::advance(self, now);
    }

    fn extend(&mut self, moves: &[(Millis, String)]) -> Result<(), DecodeError> {
        Session::extend(self, moves)
    }

    fn mark_assisted(&mut self) {
        Session::mark_assisted(self);
    }

    fn continued(&self, keep: usize, line: &str) -> Option<MoveLog> {
        let moves = split_moves(line).map(str::parse).collect::<Result<Vec<_>, _>>().ok()?;
        Some(Session::continued(self, keep, &moves))
    }

    #[cfg(not(target_family = "wasm"))]
    fn position(&self, more_moves: Option<&str>) -> Result<Position, LineFault> {
        let mut referee = self.referee().clone();
        let last_move = more_moves.map_or_else(|| Ok(self.last_events()), |line| referee.play_line(line))?;
        Ok(referee.position(&last_move))
    }

    #[cfg(not(target_family = "wasm"))]
    fn for_bot(&self) -> Box<dyn crate::BotSession> {
        Box::new(crate::bot_session::BotSessionOf::continuing(self))
    }
}
