//! What the player has achieved. Any two copies merge without loss, in either order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefair_contest::{Contest, Period};
use tilefair_core::{CompactSort, GameId};
use tilefair_levels::calendar::{Date, Week};
use tilefair_session::{GameResult, Stored};

use crate::best::Best;
use crate::booster_ledger::BoosterLedger;
use crate::storage::Merged;

/// How the player stands with one level of a campaign, one daily or one weekly board. Nothing in it is ever lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelProgress {
    #[serde(skip_serializing_if = "is_default")]
    pub done: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stars: u8,
    /// The [`GameResult::merit`] of the best game without help or a booster.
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
    /// Whether its tutorial was followed to the end or skipped.
    #[serde(skip_serializing_if = "is_default")]
    pub taught: bool,
    /// The earliest edition of its campaign in which it was passed. Release f160399 stored none, and is edition 0.
    #[serde(skip_serializing_if = "is_default")]
    pub edition: u8,
    /// Whether it has three stars only from games with a booster.
    #[serde(skip_serializing_if = "is_default")]
    pub boosted: bool,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl LevelProgress {
    const LOSSES_TO_SKIP: u8 = 3;
    /// That of the campaigns in chapters.
    const EDITION: u8 = 1;

    pub fn daily_key(game: GameId, date: Date) -> String {
        format!("daily/{}/{date}", game.name())
    }

    pub fn weekly_key(game: GameId, preset: &str, week: Week) -> String {
        format!("weekly/{}/{preset}/{week}", game.name())
    }

    pub fn contest_key(contest: Contest) -> String {
        match contest.period() {
            Period::Day(date) => LevelProgress::daily_key(contest.game(), date),
            Period::Week(week) => LevelProgress::weekly_key(contest.game(), contest.mode(), week),
        }
    }

    /// Whether the level after it is open.
    pub fn is_passed(self) -> bool {
        self.done || self.skipped
    }

    /// Three stars without a booster.
    pub fn has_crown(self) -> bool {
        self.stars >= 3 && !self.boosted
    }

    pub fn can_skip(self) -> bool {
        !self.is_passed() && self.losses >= LevelProgress::LOSSES_TO_SKIP
    }

    /// To be called as a campaign's level is about to be won or skipped.
    pub(crate) fn note_edition(&mut self) {
        if !self.is_passed() {
            self.edition = LevelProgress::EDITION;
        }
    }

    pub(crate) fn skip(&mut self) {
        self.note_edition();
        self.skipped = true;
    }

    /// Takes in a game that succeeded, and says whether it beat an earlier best.
    pub fn succeed(&mut self, result: GameResult) -> bool {
        let best = result.is_unaided().then(|| result.merit());
        let beaten = self.best.is_some() && best > self.best;
        self.merge(LevelProgress { done: true, stars: result.stars, best, boosted: result.boosted, ..*self });
        beaten
    }

    pub(crate) fn merge(&mut self, other: LevelProgress) {
        *self = LevelProgress {
            done: self.done | other.done,
            stars: self.stars.max(other.stars).min(3),
            best: self.best.max(other.best),
            losses: self.losses.max(other.losses),
            skipped: self.skipped | other.skipped,
            on_time: self.on_time | other.on_time,
            helped: self.helped | other.helped,
            boosted: self.stars.max(other.stars) >= 3 && !self.has_crown() && !other.has_crown(),
            taught: self.taught | other.taught,
            edition: [*self, other].iter().filter(|copy| copy.is_passed()).map(|copy| copy.edition).min().unwrap_or(0),
        };
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By the key of the preset.
    bests: BTreeMap<String, Best>,
    levels: BTreeMap<String, LevelProgress>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) boosters: BoosterLedger,
}

impl Stored for Progress {
    const FORMAT: u32 = 1;
}

impl Merged for Progress {
    const NAME: &str = "progress";

    fn merge(&mut self, other: &Progress) {
        for (mode, theirs) in &other.bests {
            self.bests.entry(mode.clone()).or_default().merge(theirs);
        }
        for (key, theirs) in &other.levels {
            self.level_mut(key).merge(*theirs);
        }
        self.boosters.merge(&other.boosters);
    }
}

impl Progress {
    pub fn best(&self, mode: &str) -> Option<i64> {
        self.bests.get(mode)?.value()
    }

    /// Keeps a result if it beats the best, and says whether it did.
    pub fn offer_best(&mut self, writer: &str, mode: &str, value: i64) -> bool {
        self.bests.entry(mode.to_owned()).or_default().offer(writer, value)
    }

    pub fn reset_best(&mut self, mode: &str) {
        self.bests.entry(mode.to_owned()).or_default().reset();
    }

    pub fn level(&self, key: &str) -> LevelProgress {
        self.levels.get(key).copied().unwrap_or_default()
    }

    pub fn level_mut(&mut self, key: &str) -> &mut LevelProgress {
        self.levels.entry(key.to_owned()).or_default()
    }

    /// The levels whose keys start like this.
    pub(crate) fn levels_under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = LevelProgress> + 'a {
        self.levels.iter().filter(move |(key, _)| key.starts_with(prefix)).map(|(_, level)| *level)
    }

    pub fn daily(&self, game: GameId, date: Date) -> LevelProgress {
        self.level(&LevelProgress::daily_key(game, date))
    }

    pub fn contest(&self, contest: Contest) -> LevelProgress {
        self.level(&LevelProgress::contest_key(contest))
    }

    pub fn dailies_done(&self, game: GameId) -> usize {
        self.levels_under(&format!("daily/{}/", game.name())).filter(|daily| daily.done).count()
    }

    /// Notes a date that travel took from the player, so that no streak needs its daily.
    pub(crate) fn excuse(&mut self, date: Date) {
        self.level_mut(&travel_key(date)).skipped = true;
    }

    pub(crate) fn is_excused(&self, date: Date) -> bool {
        self.level(&travel_key(date)).skipped
    }

    /// The dates on which some game's daily was done on its day, in order.
    pub(crate) fn days_with_a_daily(&self) -> Vec<Date> {
        let on_time = self.levels.iter().filter(|(key, level)| level.on_time && key.starts_with("daily/"));
        let mut dates: Vec<Date> = on_time.filter_map(|(key, _)| key.rsplit_once('/')?.1.parse().ok()).collect();
        dates.order();
        dates.dedup();
        dates
    }

    /// The date of each daily mission that was finished.
    pub(crate) fn dates_of_missions(&self) -> impl Iterator<Item = Date> {
        let done = self.levels.iter().filter(|(_, level)| level.done);
        done.filter_map(|(key, _)| key.strip_prefix("mission/")?.split('/').nth(1)?.parse().ok())
    }
}

fn travel_key(date: Date) -> String {
    format!("travel/{date}")
}
