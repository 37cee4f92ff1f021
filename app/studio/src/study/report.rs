//! What a study has found so far.

use serde::{Deserialize, Serialize};
use tilefair_core::{Cell, Named};
use tilefair_levels::{Difficulty, Interval, Tally};
use tilefair_text::studio as text;

/// A verdict on fewer games would only flicker from band to band.
const FEWEST_GAMES: u32 = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Whether the level can be won at all, rather than played only for score.
    pub has_goal: bool,
    pub random: Rating,
    pub casual: Rating,
    pub expert: Rating,
    /// Of `curve_games` casual games with the limit out of the way, those won within no move, one move and so on.
    pub curve: Vec<u32>,
    pub curve_games: u32,
    /// By column and row, in how many of the casual bot's losses a cell still held something to clear.
    pub(super) left: Vec<(u8, u8, u32)>,
    /// Each goal that the casual bot has missed, and in how many of its losses.
    pub missed: Vec<(String, u32)>,
    pub proof: Proof,
    /// In a game that goes by par, the name of the band that it lies in.
    pub(super) par_band: Option<String>,
    /// The level's text with what has been found stored in it, where that differs.
    pub amended: Option<String>,
    /// What `tilefair check` says of that text. `None` until it has been asked.
    pub remarks: Option<Vec<Remark>>,
    /// How much of the study is done, in per cent.
    pub progress: u32,
    pub is_done: bool,
}

/// How one bot fared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub games: u32,
    pub wins: u32,
    /// The median length of a win.
    pub moves_needed: Option<u32>,
    pub mean_score: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    #[default]
    Searching,
    /// A line that the referee has played: a winning one, or in a game for score the best found.
    Line { moves: String, is_optimal: bool },
    /// The budget ran out. It says nothing of whether the level can be won.
    NotFound,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// Whether `tilefair check` fails for it, rather than warns.
    pub is_fault: bool,
    pub line: Option<u32>,
    pub cause: String,
}

/// A level's difficulty in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Within(Difficulty),
    /// Harder than the hardest band.
    Beyond,
    ForScore,
}

impl Rating {
    pub(super) fn of(tally: &Tally) -> Rating {
        let (games, wins) = (tally.games(), tally.wins());
        let mean_score = tally.mean_score().map(|score| score.round() as i64);
        Rating { games, wins, moves_needed: tally.moves_needed().filter(|_| wins > 0), mean_score }
    }

    /// Rounded, but never to 0 where a game was won nor to 100 where one was lost.
    pub fn percent(&self) -> u32 {
        let nearest = (100 * self.wins + self.games / 2) / self.games.max(1);
        nearest.clamp(u32::from(self.wins > 0), 100 - u32::from(self.wins < self.games))
    }

    /// The 95% interval in per cent, rounded outwards.
    pub fn interval(&self) -> (u32, u32) {
        let Interval { low, high } = Interval::wilson(self.wins, self.games);
        ((100.0 * low).floor() as u32, (100.0 * high).ceil() as u32)
    }
}

impl Report {
    pub fn verdict(&self) -> Option<Verdict> {
        if !self.has_goal {
            return Some(Verdict::ForScore);
        }
        if let Some(band) = &self.par_band {
            return Difficulty::from_name(band).map(Verdict::Within);
        }
        let holds =
            |(_, difficulty): &&(&str, Difficulty)| self.casual.percent() >= (*difficulty.band().start()).into();
        let band = Difficulty::NAMES.iter().find(holds);
        (self.casual.games >= FEWEST_GAMES)
            .then(|| band.map_or(Verdict::Beyond, |&(_, difficulty)| Verdict::Within(difficulty)))
    }

    /// Whether its difficulty goes by par, because it cannot be lost.
    pub fn goes_by_par(&self) -> bool {
        self.par_band.is_some()
    }

    pub fn losses(&self) -> u32 {
        self.casual.games - self.casual.wins
    }

    /// A count of the casual bot's losses, as a share of them all in per cent.
    pub fn share_of_losses(&self, count: u32) -> u32 {
        Rating { games: self.losses(), wins: count, ..Rating::default() }.percent()
    }

    /// For each cell, the share of the casual bot's losses in which it still held something to clear.
    pub fn heat(&self) -> Vec<(Cell, u32)> {
        self.left.iter().map(|&(col, row, count)| (Cell::new(col, row), self.share_of_losses(count))).collect()
    }

    /// The first thing for which `tilefair check` would fail the level.
    pub fn fault(&self) -> Option<&Remark> {
        self.remarks.iter().flatten().find(|remark| remark.is_fault)
    }
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Verdict::Within(Difficulty::Easy) => text::EASY,
            Verdict::Within(Difficulty::Medium) => text::MEDIUM,
            Verdict::Within(Difficulty::Hard) => text::HARD,
            Verdict::Beyond => text::VERY_HARD,
            Verdict::ForScore => text::FOR_SCORE,
        }
    }

    /// A word for styles to go by.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Within(difficulty) => difficulty.name(),
            Verdict::Beyond => "beyond",
            Verdict::ForScore => "for-score",
        }
    }
}
