//! How far a game had come after each of its moves, without the moves.

use serde::{Deserialize, Serialize};
use tilefair_levels::Level;
use tilefair_session::{DecodeError, MoveLog, Rules, hash_text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ghost {
    /// That of the level that was played.
    pub hash: String,
    pub moves: u32,
    /// The score after each move. It is empty in a game that keeps none.
    pub scores: Vec<i64>,
}

impl Ghost {
    pub fn of(rules: Rules, level: &Level, log: &MoveLog) -> Result<Ghost, DecodeError> {
        let (mut session, mut scores) = (rules.replay(level.clone(), &MoveLog::default())?, Vec::new());
        for made in &log.moves {
            session.extend(std::slice::from_ref(made))?;
            scores.extend(session.result().score);
        }
        // The end of the time may bring a bonus.
        session.advance(log.clock);
        if let (Some(last), Some(score)) = (scores.last_mut(), session.result().score) {
            *last = score;
        }
        Ok(Ghost { hash: hash_text(level), moves: log.moves.len() as u32, scores })
    }

    /// Its score once it has made so many moves, or as many as it ever made.
    pub fn score_after(&self, moves: usize) -> Option<i64> {
        let last = self.scores.last().copied()?;
        Some(moves.checked_sub(1).map_or(0, |index| self.scores.get(index).copied().unwrap_or(last)))
    }
}
