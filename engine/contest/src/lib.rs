//! Leaderboards, circles and sync: what is ranked and when, how an entry is judged, and what passes between browser and
//! server. This crate is internal: its interface may change in any release.

pub mod circle;
mod contest;
mod entry;
mod ghost;
mod histogram;
mod name;
pub mod sync;
mod wire;

pub use contest::{Contest, NoSuchContest, Period, Phase, Seconds};
pub use entry::{ContestLevel, Entry, RankedResult, Rejection};
pub use ghost::Ghost;
pub use histogram::{Histogram, Spread, Zoom};
pub use name::{BadName, Name};
pub use wire::{API, Host, KEY_HEADER, Naming, Placing, Reason, Refusal, Row, Standings, Submission, TOP};
