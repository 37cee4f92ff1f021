//! What the bots find out about a level, in a worker.

pub mod chart;
mod drafting;
mod report;
mod tasks;
mod worker;

pub use drafting::{DraftRequest, Wanted};
pub use report::{BestLine, BotRating, DifficultyVerdict, LineSearch, Remark, StudyReport};
pub use tasks::StudyDepth;
pub use worker::{StudyReply, StudyRequest, StudyWorker};
