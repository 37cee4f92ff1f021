//! A game in progress, and its records. This crate is internal: its interface may change in any release.
//!
//! It knows no game's rules and no browser: time comes in as numbers, and storage goes out as text.

mod any_session;
#[cfg(not(target_family = "wasm"))]
mod bot_session;
mod clock;
mod daily_link;
mod link;
mod replay;
mod result;
mod save;
mod session;
mod stat;
mod stored;

pub use any_session::{AnySession, Rules};
#[cfg(not(target_family = "wasm"))]
pub use bot_session::BotSession;
pub use clock::Millis;
pub use daily_link::NamedDaily;
pub use link::Link;
pub use replay::{MoveLog, Replay};
pub use result::GameResult;
pub use save::{Origin, Save};
pub use session::{Session, Turn, hash_text};
pub use stat::{Achievement, Measure, StatEvent};
pub use stored::{DecodeError, Stored, format_of};
