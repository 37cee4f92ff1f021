//! What a review says of one move.

use serde::{Deserialize, Serialize};

use crate::Reason;

/// Losses, gains and luck are merits: see [`ONE`](crate::ONE).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// In the list of moves, from 1.
    pub place: usize,
    pub played: String,
    pub is_booster: bool,
    /// For a mistake, the better move, after any neutral ones that it needs.
    pub better: Vec<String>,
    /// Against the better move; 0 unless it is a mistake.
    pub loss: i64,
    /// For a move that is no mistake, against the casual bot's.
    pub gain: i64,
    /// What chance then gave, against what it gives on average. It is no part of the judgement.
    pub luck: i64,
    /// Whether a search proved the loss, or that there is none.
    pub is_proved: bool,
    /// Whether a winning line is known before the move, and none after it.
    pub loses_the_win: bool,
    /// For a loss or a gain.
    pub reason: Option<Reason>,
    /// For the neutral move that a better one needs first.
    pub preface: Option<Reason>,
    /// The curve's value before the move.
    pub forecast: i64,
    /// The least loss that could have counted here, or `None` if nothing was at stake.
    pub stake: Option<i64>,
    /// What a chance was forecast from, for fitting [`Odds`](crate::Odds).
    #[serde(skip)]
    pub signs: Option<[i64; 4]>,
}

impl Verdict {
    pub fn is_mistake(&self) -> bool {
        self.loss > 0
    }

    /// Whether its reason tells of the better move, and not of the one played.
    pub fn is_about_better(&self) -> bool {
        self.is_mistake() && self.reason.as_ref().is_none_or(|reason| !reason.is_fault)
    }

    /// From 0 to 100, with its weight. The worst mistakes weigh as five moves, so that one that decides a game shows.
    pub(crate) fn grade(&self) -> Option<(i64, i64)> {
        let margin = self.stake?.max(1);
        Some((100 * margin / (margin + self.loss), 2 + (self.loss / margin).min(8)))
    }
}
