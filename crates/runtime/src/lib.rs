//! A game in progress, and what is kept of it. This crate is internal: its interface may change in any release.
//!
//! It knows no game's rules and no browser: time comes in as numbers, and storage goes out as text.

mod advice;
mod clock;
mod progress;
mod replay;
mod save;
mod session;
mod stored;

pub use advice::{Adviser, Answer, Job, ShownLine, Want};
pub use clock::Millis;
pub use progress::{Outcome, Progress};
pub use replay::Replay;
pub use save::{Origin, Save};
pub use session::{Session, Turn};
pub use stored::{Stored, Unreadable};
