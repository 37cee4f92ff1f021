//! Circles: private tables of friends' dailies. These are the bodies of their routes.

use serde::{Deserialize, Serialize};

use crate::RankedResult;

pub const MOST_MEMBERS: i64 = 50;
/// How many one player may be in.
pub const MOST_CIRCLES: i64 = 10;

/// Asks to join the circle with this invitation or, with a `title`, to found it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joining {
    /// 32 random hexadecimal digits. Whoever knows them may join.
    pub invitation: String,
    /// The player's.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

/// Takes the place of a circle's invitation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Renewal {
    pub invitation: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    pub circle: i64,
    pub title: String,
}

/// Those that a player is in, in the order of joining.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circles {
    pub circles: Vec<Circle>,
}

/// A circle on one day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub title: String,
    pub invitation: String,
    /// In the order of joining. The first is the founder.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// The id by which they are removed.
    pub member: i64,
    pub name: String,
    pub own: bool,
    /// Their entries for the day's dailies.
    pub day: Vec<DailyEntry>,
    pub week: WeekTotal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyEntry {
    pub game: String,
    pub entry: i64,
    #[serde(flatten)]
    pub ending: RankedResult,
    pub copy: bool,
}

/// Over the dailies of an ISO week. Copies count for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeekTotal {
    pub dailies: u32,
    /// Scores of different games cannot be added, so a daily gives a point, and another for each member's entry that it
    /// beats.
    pub points: u32,
}
