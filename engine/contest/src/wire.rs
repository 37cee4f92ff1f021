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
    OtherLevel,
    Illegal,
    Unfinished,
    Lost,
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
        !matches!(self, Malformed | Closed | Assisted | OtherLevel | Illegal | Unfinished | Lost | TooLarge)
    }

    pub fn because(self, message: impl ToString) -> Refusal {
        Refusal { error: self, message: message.to_string() }
    }
}

impl From<Rejection> for Refusal {
    fn from(rejection: Rejection) -> Refusal {
        let reason = match rejection {
            Rejection::Assisted => Reason::Assisted,
            Rejection::TooLong | Rejection::Padded => Reason::TooLarge,
            Rejection::OtherLevel => Reason::OtherLevel,
            Rejection::Illegal(_) => Reason::Illegal,
            Rejection::Unfinished => Reason::Unfinished,
            Rejection::Lost => Reason::Lost,
        };
        reason.because(rejection)
    }
}
