//! What a study has found so far.

use serde::{Deserialize, Serialize};
use tilefair_analysis::{Interval, RunSummary};
use tilefair_app::text::campaign;
use tilefair_core::{Cell, Named};
use tilefair_levels::{Difficulty, KeyChange};

use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyReport {
    /// Whether the level can be won at all, rather than played only for score.
    pub has_goal: bool,
    /// Whether its difficulty goes by par, because it cannot be lost.
    pub goes_by_par: bool,
    /// `None` until enough is known.
    pub verdict: Option<DifficultyVerdict>,
    pub random: BotRating,
    pub casual: BotRating,
    pub expert: BotRating,
    /// Of `curve_games` casual games with the limit out of the way, those won within no move, one move and so on.
    pub curve: Vec<u32>,
    pub curve_games: u32,
    /// By column and row, in how many of the casual bot's losses a cell still held something to clear.
    pub(super) left: Vec<(u8, u8, u32)>,
    /// Each goal that the casual bot has missed, by the id of its field, and in how many of its losses.
    pub missed: Vec<(String, u32)>,
    pub line: LineSearch,
    /// What stores in the level what has been found.
    pub changes: Vec<KeyChange>,
    /// What `tilefair check` says of the level with those changes. `None` until it has been asked.
    pub remarks: Option<Vec<Remark>>,
    /// What `--design` adds to them. None keeps a level from being published.
    pub design_breaches: Vec<String>,
    /// How much of the study is done, in per cent.
    pub progress: u32,
    pub is_done: bool,
}

/// How one bot fared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotRating {
    pub games: u32,
    pub wins: u32,
    /// The median length of a win.
    pub moves_needed: Option<u32>,
    pub mean_score: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineSearch {
    #[default]
    Searching,
    Found(BestLine),
    /// The budget ran out. It says nothing of whether the level can be won.
    NotFound,
}

/// A line that the referee has played: a winning one, or in a game for score the best found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestLine {
    /// As `solution` takes it.
    pub text: String,
    /// Those of its moves that count against a level's `moves`.
    pub moves: u32,
    pub is_optimal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// Whether `tilefair check` fails for it, rather than warns.
    pub is_fault: bool,
    pub cause: String,
}

/// A level's difficulty in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DifficultyVerdict {
    Within(Difficulty),
    /// Harder than the hardest band.
    Beyond,
    ForScore,
}

impl BotRating {
    pub(super) fn of(runs: &RunSummary) -> BotRating {
        let (games, wins) = (runs.games(), runs.wins());
        let mean_score = runs.mean_score().map(|score| score.round() as i64);
        BotRating { games, wins, moves_needed: runs.moves_needed().filter(|_| wins > 0), mean_score }
    }

    pub fn percent(&self) -> u32 {
        percent(self.wins, self.games)
    }

    /// The 95% interval in per cent, rounded outwards.
    pub fn interval(&self) -> (u32, u32) {
        let Interval { low, high } = Interval::wilson(self.wins, self.games);
        ((100.0 * low).floor() as u32, (100.0 * high).ceil() as u32)
    }

    /// Its figure, and what that rests on.
    pub fn in_words(&self, is_for_score: bool) -> (String, String) {
        match self.games {
            0 => (String::new(), text::measuring().to_owned()),
            games if is_for_score => {
                (tilefair_text::number(self.mean_score.unwrap_or(0)), text::games(tilefair_text::number(games.into())))
            }
            games => {
                let (low, high) = self.interval();
                let spread = text::rating(tilefair_text::number(games.into()), high, low);
                let detail = self.moves_needed.map_or(spread.clone(), |moves| text::usual_win(moves, &spread));
                (text::percent(self.percent()), detail)
            }
        }
    }
}

/// Rounded, but never to 0 where there is some, nor to 100 where there is not all.
fn percent(part: u32, whole: u32) -> u32 {
    let nearest = (100 * part + whole / 2) / whole.max(1);
    nearest.clamp(u32::from(part > 0), 100 - u32::from(part < whole))
}

impl StudyReport {
    pub fn losses(&self) -> u32 {
        self.casual.games - self.casual.wins
    }

    /// A count of the casual bot's losses, as a share of them all in per cent.
    pub fn share_of_losses(&self, count: u32) -> u32 {
        percent(count, self.losses())
    }

    /// For each cell, the share of the casual bot's losses in which it still held something to clear.
    pub fn heat(&self) -> Vec<(Cell, u32)> {
        self.left.iter().map(|&(col, row, count)| (Cell::new(col, row), self.share_of_losses(count))).collect()
    }

    /// The first thing for which `tilefair check` would fail the level.
    pub fn fault(&self) -> Option<&Remark> {
        self.remarks.iter().flatten().find(|remark| remark.is_fault)
    }

    pub fn best_line(&self) -> Option<&BestLine> {
        if let LineSearch::Found(line) = &self.line { Some(line) } else { None }
    }

    /// Why the verdict is what it is.
    pub fn reason(&self) -> String {
        match self.best_line() {
            _ if !self.has_goal => text::casual_scores(tilefair_text::number(self.casual.mean_score.unwrap_or(0))),
            Some(line) if self.goes_by_par && line.is_optimal => text::par_is(line.moves),
            Some(line) if self.goes_by_par => text::best_known(line.moves),
            _ => text::casual_wins(self.casual.percent()),
        }
    }

    pub fn curve_in_words(&self) -> String {
        match (self.curve_games, self.curve.len().checked_sub(1)) {
            (0, _) => text::measuring().to_owned(),
            (_, None) => text::curve_none().to_owned(),
            (games, Some(last)) => {
                let moves = self.curve.iter().position(|&wins| 2 * wins >= games).unwrap_or(last);
                text::curve_said(moves, games, percent(self.curve[moves], games))
            }
        }
    }
}

impl Remark {
    /// Whether removing the level's tutorial would mend it.
    pub fn is_about_tutorial(&self) -> bool {
        self.cause.starts_with("`tutorial`")
    }
}

impl DifficultyVerdict {
    /// The band that holds a win rate of the casual bot.
    pub(super) fn of_percent(percent: u32) -> DifficultyVerdict {
        let mut bands = Difficulty::NAMES.iter().map(|&(_, difficulty)| difficulty);
        let band = bands.find(|difficulty| percent >= (*difficulty.band().start()).into());
        band.map_or(DifficultyVerdict::Beyond, DifficultyVerdict::Within)
    }

    pub fn label(self) -> &'static str {
        match self {
            DifficultyVerdict::Within(Difficulty::Easy) => campaign::easy(),
            DifficultyVerdict::Within(Difficulty::Medium) => campaign::medium(),
            DifficultyVerdict::Within(Difficulty::Hard) => campaign::hard(),
            DifficultyVerdict::Beyond => text::very_hard(),
            DifficultyVerdict::ForScore => text::for_score(),
        }
    }

    /// A word for styles to go by.
    pub fn name(self) -> &'static str {
        match self {
            DifficultyVerdict::Within(difficulty) => difficulty.name(),
            DifficultyVerdict::Beyond => "beyond",
            DifficultyVerdict::ForScore => "for-score",
        }
    }
}
