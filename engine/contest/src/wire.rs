//! The bodies of the routes under `api/v1/`. Fields may be added, but none may change.

use serde::{Deserialize, Serialize};
use tilefair_session::Stored;

use crate::{Entry, Phase, RankedResult, Rejection};

/// Where the routes are, relative to the site's folder.
pub const API: &str = "api/v1";
/// Carries the player's key. `Authorization` is left free for a host who puts the whole site behind a password.
pub const KEY_HEADER: &str = "tilefair-key";
/// How many rows a leaderboard lists.
pub const TOP: usize = 50;

/// What the site's host offers. It is a file of the site, so the app need never ask a static host in vain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Host {
    pub leaderboards: bool,
}

impl Host {
    pub const FILE: &str = "server.json";
}

/// An entry, and the name under which to rank it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub name: String,
    #[serde(flatten)]
    pub entry: Entry,
}

impl Stored for Submission {
    const FORMAT: u32 = Entry::FORMAT;
}

/// The name that a player wants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    pub name: String,
}

/// A player's best game in a contest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The id by which it is watched or deleted.
    pub entry: i64,
    /// From 1. Equals share a rank.
    pub rank: i64,
    pub name: String,
    #[serde(flatten)]
    pub ending: RankedResult,
    /// It arrived after the others' games could be watched.
    pub late: bool,
    /// Its moves are those of the level's solution or of an earlier entry, so histograms and circles leave it out.
    #[serde(default)]
    pub copy: bool,
}

/// Where one player stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub players: i64,
    pub own: Option<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    pub contest: String,
    pub phase: Phase,
    /// The best first, and among equals the earliest.
    pub top: Vec<Row>,
    #[serde(flatten)]
    pub placing: Placing,
}

/// The body of every answer that is not a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub error: Reason,
    pub message: String,
    /// A narrower reason than `error`, which stays one that every released app can put into words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<Reason>,
}

impl Refusal {
    /// The narrowest that this release knows.
    pub fn reason(&self) -> Reason {
        self.detail.filter(|&detail| detail != Reason::Unknown).unwrap_or(self.error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Malformed,
    NewerFormat,
    BadKey,
    BadName,
    NameTaken,
    NotFound,
    NotOpen,
    Closed,
    NotOver,
    Assisted,
    Boosted,
    OtherLevel,
    /// The other level is the daily of an earlier recipe.
    Outdated,
    Illegal,
    FasterThanHands,
    Unfinished,
    Lost,
    NotFounder,
    CircleFull,
    TooManyCircles,
    /// Another device has written the sync since this one read it.
    Conflict,
    /// The server keeps as much for syncs as it may.
    OverQuota,
    TooLarge,
    TooSlow,
    TooFast,
    Busy,
    Unavailable,
    /// One that a later server gives.
    #[serde(other)]
    Unknown,
}

impl Reason {
    /// Whether the same entry, under a good name, could be taken later. If not, there is no use in keeping it.
    pub fn may_pass(self) -> bool {
        use Reason::*;
        !matches!(
            self,
            Malformed
                | Closed
                | Assisted
                | Boosted
                | OtherLevel
                | Outdated
                | Illegal
                | FasterThanHands
                | Unfinished
                | Lost
                | TooLarge
        )
    }

    pub fn because(self, message: impl ToString) -> Refusal {
        let (error, detail) = if self == Reason::Outdated { (Reason::OtherLevel, Some(self)) } else { (self, None) };
        Refusal { error, message: message.to_string(), detail }
    }
}

impl From<Rejection> for Refusal {
    fn from(rejection: Rejection) -> Refusal {
        let reason = match rejection {
            Rejection::Assisted => Reason::Assisted,
            Rejection::Boosted => Reason::Boosted,
            Rejection::TooLong | Rejection::Padded => Reason::TooLarge,
            Rejection::OtherLevel => Reason::OtherLevel,
            Rejection::Outdated => Reason::Outdated,
            Rejection::Illegal(_) => Reason::Illegal,
            Rejection::FasterThanHands => Reason::FasterThanHands,
            Rejection::Unfinished => Reason::Unfinished,
            Rejection::Lost => Reason::Lost,
        };
        reason.because(rejection)
    }
}
