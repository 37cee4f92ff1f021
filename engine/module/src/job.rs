//! Work that is too slow for a frame. The browser sends it to a worker, as JSON. Every budget is a count of nodes.

use serde::{Deserialize, Serialize};
use tilefair_core::Keys;
use tilefair_levels::calendar::{Date, Week};
use tilefair_review::Reason;
use tilefair_session::{MoveLog, Replay};

pub(crate) type Attempt<T> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// A new level of a preset.
    Deal {
        game: String,
        preset: String,
        round: u32,
        seed: String,
    },
    Daily {
        game: String,
        date: Date,
    },
    /// The daily that a short link names, whichever recipe is in force.
    NamedDaily {
        game: String,
        recipe: u32,
        date: Date,
    },
    Weekly {
        game: String,
        preset: String,
        week: Week,
    },
    /// Something about the position that a log has reached.
    Advise {
        level: Keys,
        log: MoveLog,
        want: Advice,
    },
    /// Takes the review of a game a little further. It is asked again until the review is finished.
    Review {
        level: Keys,
        log: MoveLog,
    },
    /// What `tilefair play` and `tilefair solve --nodes` make of a record, to show that platforms agree.
    Audit {
        replay: Replay,
        nodes: Option<u64>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Hint,
    /// A move that anyone might see, which therefore does not count as help.
    Nudge,
    Solution,
    /// Whether the level is proved no longer winnable.
    Verdict,
    /// The line by which a daily's recipe proved it winnable. The level that a player is dealt does not carry it.
    DailySolution,
    /// How each of the casual bot's games of the level ends.
    CasualResults,
    /// The expert's first success in a few games.
    ExpertResults,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobResult {
    Level(Keys),
    Move(String),
    Hint(String, Reason),
    /// The review so far. It stays JSON, so that only the review's own part downloads the code that reads it.
    Review(String),
    Line(ShownLine),
    ProvedLost(bool),
    /// The merit of each game, or `None` for one that did not succeed.
    Results(Vec<Option<i64>>),
    Refused(String),
    Audit {
        position: serde_json::Value,
        line: Option<String>,
    },
}

/// The best line found, as a log to watch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownLine {
    pub log: MoveLog,
    /// How many of the player's own moves it keeps: all of them, or none if only a fresh start could be won.
    pub from: usize,
    /// Whether the level has a goal that the line falls short of.
    pub falls_short: bool,
    pub optimal: bool,
    /// How many games it is the best of. `None` for the result of a search.
    pub tries: Option<u64>,
}
