//! A game in progress, and what is kept of it. This crate is internal: its interface may change in any release.
//!
//! It knows no game's rules and no browser: time comes in as numbers, and storage goes out as text.

mod achievements;
mod advice;
mod backup;
mod campaign;
mod clock;
pub mod contest;
mod credit;
mod link;
mod progress;
mod replay;
mod save;
mod session;
mod shelf;
mod statistics;
mod store;
mod stored;

pub use achievements::{ACHIEVEMENTS, Achievement};
pub use advice::{Adviser, Answer, Job, ShownLine, Want, written_solution};
pub use backup::Backup;
pub use campaign::{Campaign, Summary};
pub use clock::Millis;
pub use credit::Finish;
pub use link::Link;
pub use progress::{Outcome, Progress, Standing};
pub use replay::Replay;
pub use save::{Origin, Save};
pub use session::{Session, Turn};
pub use shelf::{Shelf, Spare};
pub use statistics::{Feat, Measure, Statistics};
pub use store::{Merged, Store, Trouble};
pub use stored::{Stored, Unreadable};
