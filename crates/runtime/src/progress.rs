//! What the player has achieved. Any two copies merge without loss, in either order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefair_core::{Game, Status};

use crate::{Session, Stored};

/// How a game stands, in terms that all games share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: Status,
    pub score: Option<i64>,
    pub moves: usize,
    pub stars: u8,
    pub assisted: bool,
}

impl<G: Game> Session<G> {
    pub fn outcome(&self) -> Outcome {
        Outcome {
            status: self.status(),
            score: self.game().score(),
            moves: self.moves_made(),
            stars: self.stars(),
            assisted: self.is_assisted(),
        }
    }
}

/// The order of the fields is the order of precedence: a later epoch beats any best from before that reset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Best {
    epoch: u32,
    value: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By the id of the mode.
    bests: BTreeMap<String, Best>,
}

impl Stored for Progress {
    const FORMAT: u32 = 1;
}

impl Progress {
    pub fn best(&self, mode: &str) -> Option<i64> {
        self.bests.get(mode)?.value
    }

    /// Keeps a result if it beats the best, and says whether it did.
    pub fn offer_best(&mut self, mode: &str, value: i64) -> bool {
        let best = self.bests.entry(mode.to_owned()).or_default();
        let beaten = Some(value) > best.value;
        best.value = best.value.max(Some(value));
        beaten
    }

    pub fn reset_best(&mut self, mode: &str) {
        let best = self.bests.entry(mode.to_owned()).or_default();
        *best = Best { epoch: best.epoch.saturating_add(1), value: None };
    }

    pub fn merge(&mut self, other: &Progress) {
        for (mode, theirs) in &other.bests {
            let ours = self.bests.entry(mode.clone()).or_default();
            *ours = *theirs.max(ours);
        }
    }
}
