//! A finished game offered for ranking, and the judging of it.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use tilefair_core::{Keys, Status};
use tilefair_levels::Level;
use tilefair_module::Games;
use tilefair_session::{DecodeError, GameResult, Millis, MoveLog, Replay, Rules, Save, Stored, hash_text};

use crate::{Contest, Period};

/// Moves that cost nothing, or no time, could make an entry of any length. Beyond these many, it must have moves that
/// score, and the time that a person would need for them.
const SPARE_MOVES: u32 = 2000;
const MOVES_PER_SCORING_MOVE: u32 = 10;
const FASTEST_MOVE: Millis = 50;

/// Against a countdown, any `BURST_MOVES` in a row must take `BURST_MILLIS`. That is 20 a second, where two thumbs
/// reach about 15, and it lets any shorter flurry through.
const BURST_MOVES: usize = 60;
const BURST_MILLIS: Millis = 3000;

/// An envelope round a replay. It names its level instead of holding it, and has no score: the judge supplies both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// A [`Contest`] as text.
    pub contest: String,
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
        Entry { contest: contest.to_string(), hash, assisted, moves: replay.moves, clock: replay.clock }
    }

    /// The replay, given the text of the level that the entry names.
    pub fn into_replay(self, level: String) -> Replay {
        Replay { level, moves: self.moves, clock: self.clock }
    }
}

/// How a ranked game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedResult {
    /// `None` in a game that keeps none.
    pub score: Option<i64>,
    pub moves: u32,
}

impl RankedResult {
    /// As [`GameResult::merit`].
    pub fn merit(self) -> i64 {
        self.score.unwrap_or(-i64::from(self.moves))
    }

    /// Whether two players would hardly ever make the same moves by chance. In a short game they might, and in one
    /// that is ranked by its count of moves, all who play well are led to the same few lines.
    pub fn leaves_freedom(self) -> bool {
        const FEWEST_MOVES: u32 = 8;
        self.score.is_some() && self.moves >= FEWEST_MOVES
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("an assisted game is not ranked")]
    Assisted,
    #[error("a game with a booster is not ranked: boosters are for campaigns only")]
    Boosted,
    #[error("the replay is too long: the limit is 200,000 moves")]
    TooLong,
    #[error("the replay is too long: it has far more moves than its score or its time can account for")]
    Padded,
    #[error("the game was played on another level than this leaderboard's, or under other rules")]
    OtherLevel,
    #[error(
        "this daily was made by an outdated version of Tilefair; reload the app to update it, and play the new one"
    )]
    Outdated,
    #[error("the replay breaks the rules: {0}")]
    Illegal(String),
    #[error("the game is faster than hands can play: against the clock, any 60 moves in a row must take 3 seconds")]
    FasterThanHands,
    #[error("the replay stops before the game is over")]
    Unfinished,
    #[error("a lost game is not ranked")]
    Lost,
}

/// A contest's level, built by the judge from the contest's name alone.
#[derive(Clone)]
pub struct ContestLevel {
    pub contest: Contest,
    pub level: Level,
    pub hash: String,
    rules: Rules,
    games: Games,
    /// The hashes that earlier recipes give this daily. Each takes a search, so they wait for an entry that needs them.
    superseded: OnceLock<Vec<String>>,
    /// The line that the level carries.
    solution: Option<MoveLog>,
}

impl ContestLevel {
    pub fn new(contest: Contest, games: Games) -> ContestLevel {
        let level = contest.level(games);
        let rules = games[contest.game()].rules();
        let (hash, solution) = (hash_text(&level), games.written_solution(&level));
        ContestLevel { contest, hash, level, rules, games, superseded: OnceLock::new(), solution }
    }

    /// Whether a judged entry makes the very moves of the level's own solution.
    pub fn is_solved_by(&self, entry: &Entry) -> bool {
        let made = || entry.moves.iter().map(|(_, made)| made);
        self.solution.as_ref().is_some_and(|line| line.moves.iter().map(|(_, made)| made).eq(made()))
    }

    fn is_superseded(&self, hash: &String) -> bool {
        let Period::Day(date) = self.contest.period() else { return false };
        let levels = || self.games[self.contest.game()].bots().superseded_dailies(date);
        self.superseded.get_or_init(|| levels().iter().map(hash_text).collect()).contains(hash)
    }

    /// Runs the moves. The entry comes back as the rules spell it, so that nothing else of the sender's is kept.
    pub fn judge(&self, entry: &Entry) -> Result<(RankedResult, Entry), Rejection> {
        if entry.assisted {
            return Err(Rejection::Assisted);
        } else if entry.moves.len() > *Keys::MOVES.end() as usize {
            return Err(Rejection::TooLong);
        } else if entry.contest != self.contest.to_string() || entry.hash != self.hash {
            return Err(if self.is_superseded(&entry.hash) { Rejection::Outdated } else { Rejection::OtherLevel });
        }
        let (ending, MoveLog { moves, clock }) = self.run(entry)?;
        Ok((
            ending,
            Entry { contest: self.contest.to_string(), hash: self.hash.clone(), assisted: false, moves, clock },
        ))
    }

    fn run(&self, entry: &Entry) -> Result<(RankedResult, MoveLog), Rejection> {
        let mut session = self.rules.session(self.level.clone()).map_err(|_| Rejection::OtherLevel)?;
        let is_burst = |run: &[(Millis, String)]| run[BURST_MOVES].0.abs_diff(run[0].0) < BURST_MILLIS;
        if session.time_left().is_some() && entry.moves.windows(BURST_MOVES + 1).any(is_burst) {
            return Err(Rejection::FasterThanHands);
        }
        let (mut score, mut scoring_moves) = (session.result().score, 0);
        for (made @ &(at, _), count) in entry.moves.iter().zip(1..) {
            session.extend(std::slice::from_ref(made)).map_err(|fault| match fault {
                DecodeError::Damaged(cause) => Rejection::Illegal(cause),
                other => Rejection::Illegal(other.to_string()),
            })?;
            if session.result().boosted {
                return Err(Rejection::Boosted);
            }
            let before = std::mem::replace(&mut score, session.result().score);
            scoring_moves += u32::from(score != before);
            if count > SPARE_MOVES + (scoring_moves * MOVES_PER_SCORING_MOVE).min(at / FASTEST_MOVE) {
                return Err(Rejection::Padded);
            }
        }
        session.advance(entry.clock);
        let GameResult { status, score, moves, .. } = session.result();
        let ending = RankedResult { score, moves: moves as u32 };
        match status {
            Status::Playing => Err(Rejection::Unfinished),
            Status::Lost => Err(Rejection::Lost),
            Status::Won | Status::Over => Ok((ending, session.log())),
        }
    }
}
