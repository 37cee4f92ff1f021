//! What the player has achieved. Any two copies merge without loss, in either order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefair_core::{Game, Named, Status};
use tilefair_games::GameId;
use tilefair_levels::daily::{Date, Week};

use crate::{Merged, Session, Stored};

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

impl Outcome {
    /// Whether the game was won, or was played for score to its end.
    pub fn is_success(self) -> bool {
        matches!(self.status, Status::Won | Status::Over)
    }

    /// What results are compared by, the higher the better: the score or, where there is none, minus the moves.
    pub fn merit(self) -> i64 {
        self.score.unwrap_or(-(self.moves as i64))
    }
}

/// The order of the fields is the order of precedence: a later epoch beats any best from before that reset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Best {
    epoch: u32,
    value: Option<i64>,
}

/// How the player stands with one level of a campaign, one daily or one weekly board. Every field only ever rises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    #[serde(skip_serializing_if = "is_default")]
    pub done: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stars: u8,
    /// The [`Outcome::merit`] of the best game without help.
    #[serde(skip_serializing_if = "is_default")]
    pub best: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub losses: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub skipped: bool,
    /// Whether a daily was done on its own day, as a streak needs.
    #[serde(skip_serializing_if = "is_default")]
    pub on_time: bool,
    /// Whether help was had on a ranked board. It then marks every later game of that board.
    #[serde(skip_serializing_if = "is_default")]
    pub helped: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Standing {
    const LOSSES_TO_SKIP: u8 = 3;

    pub fn daily_key(game: GameId, date: Date) -> String {
        format!("daily/{}/{date}", game.name())
    }

    pub fn weekly_key(game: GameId, preset: &str, week: Week) -> String {
        format!("weekly/{}/{preset}/{week}", game.name())
    }

    /// Whether the level after it is open.
    pub fn is_passed(self) -> bool {
        self.done || self.skipped
    }

    pub fn can_skip(self) -> bool {
        !self.is_passed() && self.losses >= Standing::LOSSES_TO_SKIP
    }

    /// Takes in a game that succeeded, and says whether it beat an earlier best.
    pub fn succeed(&mut self, outcome: Outcome) -> bool {
        let best = (!outcome.assisted).then(|| outcome.merit());
        let beaten = self.best.is_some() && best > self.best;
        self.merge(Standing { done: true, stars: outcome.stars, best, ..Standing::default() });
        beaten
    }

    fn merge(&mut self, other: Standing) {
        *self = Standing {
            done: self.done | other.done,
            stars: self.stars.max(other.stars).min(3),
            best: self.best.max(other.best),
            losses: self.losses.max(other.losses),
            skipped: self.skipped | other.skipped,
            on_time: self.on_time | other.on_time,
            helped: self.helped | other.helped,
        };
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By the key of the preset.
    bests: BTreeMap<String, Best>,
    levels: BTreeMap<String, Standing>,
}

impl Stored for Progress {
    const FORMAT: u32 = 1;
}

impl Merged for Progress {
    const NAME: &str = "progress";

    fn merge(&mut self, other: &Progress) {
        for (mode, theirs) in &other.bests {
            let ours = self.bests.entry(mode.clone()).or_default();
            *ours = *theirs.max(ours);
        }
        for (key, theirs) in &other.levels {
            self.level_mut(key).merge(*theirs);
        }
    }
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

    pub fn level(&self, key: &str) -> Standing {
        self.levels.get(key).copied().unwrap_or_default()
    }

    pub fn level_mut(&mut self, key: &str) -> &mut Standing {
        self.levels.entry(key.to_owned()).or_default()
    }

    /// The standings whose keys start like this.
    pub(crate) fn levels_under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = Standing> + 'a {
        self.levels.iter().filter(move |(key, _)| key.starts_with(prefix)).map(|(_, standing)| *standing)
    }

    /// How many days running a game's daily has been done on its day. Today's may be still to do.
    pub fn streak(&self, game: GameId, today: Date) -> usize {
        let kept = |days_ago: &i64| self.level(&Standing::daily_key(game, today.add_days(-days_ago))).on_time;
        (i64::from(!kept(&0))..).take(self.levels.len()).take_while(kept).count()
    }
}
