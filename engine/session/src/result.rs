//! How a game stands.

use tilefair_core::Status;

/// How a game stands, in terms that all games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub status: Status,
    pub score: Option<i64>,
    pub moves: usize,
    pub stars: u8,
    pub assisted: bool,
    /// Whether a booster's move stands. Such a game may earn three stars, but no best, crown or rank.
    pub boosted: bool,
}

impl GameResult {
    /// Whether the game was won, or was played for score to its end.
    pub fn is_success(self) -> bool {
        matches!(self.status, Status::Won | Status::Over)
    }

    /// Whether it was played without help or a booster, as a best must be.
    pub fn is_unaided(self) -> bool {
        !self.assisted && !self.boosted
    }

    /// What results are compared by, the higher the better: the score or, where there is none, minus the moves.
    pub fn merit(self) -> i64 {
        self.score.unwrap_or(-(self.moves as i64))
    }
}
