//! What bots can tell of a level. This crate is internal: its interface may change in any release.
//!
//! It is generic over a game's bots, `S`, and knows no threads' pool, clock or screen. [`Analyzer`] erases the types.

mod analyzer;
pub mod check;
pub mod contract;
pub mod daily;
mod deal;
mod design;
mod rating;
mod solve;
mod tune;

pub use analyzer::{Analyzer, AnalyzerOf};
pub use deal::deal;
pub use design::{Layout, LevelDesign, LimitKey, ParBands, Remarks, Severity};
pub use rating::{AnyRater, BotRun, Interval, Playout, Rater, RunSummary, Trial};
pub use solve::{LONGEST_TRY, Solution, solve};
pub use tune::{TuneTarget, Tuned, tune};
