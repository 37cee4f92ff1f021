//! Leaderboards: what is ranked and when, how an entry is judged, and what passes between browser and server.
//! This crate is internal: its interface may change in any release.

mod contest;
mod entry;
mod name;
mod wire;

pub use contest::{Contest, NoSuchContest, Period, Phase, Seconds};
pub use entry::{ContestLevel, Entry, RankedResult, Rejection};
pub use name::{BadName, Name};
pub use wire::{API, Host, KEY_HEADER, Naming, Placing, Reason, Refusal, Row, Standings, Submission, TOP};
