//! Where a game turned, and whether by choice or by chance. This crate is internal: its interface may change in any release.
//!
//! A game's [`Judge`] says what a position is worth. A [`Reviewer`] replays a record and compares each move with the best
//! that it can find, by `sampling` imagined futures or by `searching` whole lines. Every budget is a count of work and
//! every figure an integer, so a [`Review`] is the same on every platform.

mod boosters;
mod curve;
mod fact;
mod forecast;
mod judge;
mod reason;
mod record;
mod review;
mod reviewer;
mod sampling;
mod searching;
mod verdict;
pub mod words;

mod text {
    tilefair_text::messages!("review");
    pub static ALL: &tilefair_text::Messages = &MESSAGES;
}

pub use curve::Curve;
pub use fact::{Fact, Reason};
pub use judge::{Depth, Judge, Measure, Method, ONE, Odds, Plan, Root, Scale, Trial, Unit};
pub use reason::reason_for;
pub use review::Review;
pub use reviewer::{Reviewer, reviewer};
pub use verdict::Verdict;
