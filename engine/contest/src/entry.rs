//! A finished game offered for ranking, and the judging of it.

use serde::{Deserialize, Serialize};
use tilefair_core::{Game, Keys, Status};
use tilefair_games::with_game;
use tilefair_levels::Level;

use super::Contest;
use crate::{Millis, Outcome, Replay, Save, Session, Stored, Unreadable};

/// An envelope round a replay. It names its level instead of holding it, and has no score: the judge supplies both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub contest: Contest,
    /// That of the level that was played, in hexadecimal. It covers the revision of the rules.
    pub hash: String,
    pub assisted: bool,
    pub moves: Vec<(Millis, String)>,
    pub clock: Millis,
}

impl Stored for Entry {
    const FORMAT: u32 = 1;
}

impl Entry {
    pub fn of(contest: Contest, Save { hash, assisted, replay, .. }: Save) -> Entry {
        Entry { contest, hash, assisted, moves: replay.moves, clock: replay.clock }
    }

    /// The replay, given the text of the level that the entry names.
    pub fn into_replay(self, level: String) -> Replay {
        Replay { level, moves: self.moves, clock: self.clock }
    }
}

/// How a ranked game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` in a game that keeps none.
    pub score: Option<i64>,
    pub moves: u32,
}

impl Ending {
    /// As [`Outcome::merit`].
    pub fn merit(self) -> i64 {
        self.score.unwrap_or(-i64::from(self.moves))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("an assisted game is not ranked")]
    Assisted,
    #[error("the replay is too long: the limit is 200,000 moves")]
    TooLong,
    #[error("the game was played on another level than this leaderboard's, or under other rules")]
    OtherLevel,
    #[error("the replay breaks the rules: {0}")]
    Illegal(String),
    #[error("the replay stops before the game is over")]
    Unfinished,
    #[error("a lost game is not ranked")]
    Lost,
}

/// A contest's level, built by the judge from the contest's name alone.
#[derive(Clone, Debug)]
pub struct Course {
    pub contest: Contest,
    pub level: Level,
    pub hash: String,
}

impl Course {
    pub fn of(contest: Contest) -> Course {
        let level = contest.level();
        Course { contest, hash: format!("{:016x}", level.hash()), level }
    }

    /// Runs the moves. The entry comes back as the rules spell it, so that nothing else of the sender's is kept.
    pub fn judge(&self, entry: &Entry) -> Result<(Ending, Entry), Rejection> {
        if entry.assisted {
            return Err(Rejection::Assisted);
        } else if entry.moves.len() > *Keys::MOVES.end() as usize {
            return Err(Rejection::TooLong);
        } else if entry.contest != self.contest || entry.hash != self.hash {
            return Err(Rejection::OtherLevel);
        }
        let (ending, Replay { moves, clock, .. }) = with_game!(self.level.game(), G => self.run::<G>(entry))?;
        Ok((ending, Entry { contest: self.contest, hash: self.hash.clone(), assisted: false, moves, clock }))
    }

    fn run<G: Game>(&self, entry: &Entry) -> Result<(Ending, Replay), Rejection> {
        let mut session = Session::<G>::start(self.level.clone()).map_err(|_| Rejection::OtherLevel)?;
        session.extend(&entry.moves).map_err(|fault| match fault {
            Unreadable::Damaged(cause) => Rejection::Illegal(cause),
            other => Rejection::Illegal(other.to_string()),
        })?;
        session.advance(entry.clock);
        let Outcome { status, score, moves, .. } = session.outcome();
        let ending = Ending { score, moves: moves as u32 };
        match status {
            Status::Playing => Err(Rejection::Unfinished),
            Status::Lost => Err(Rejection::Lost),
            Status::Won | Status::Over => Ok((ending, session.record())),
        }
    }
}
