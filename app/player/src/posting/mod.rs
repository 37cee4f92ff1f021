//! Posting to leaderboards. Nothing is sent until the player chooses to post.

pub(crate) mod api;
mod entrant;
mod queue;
mod unsent;
pub mod words;

pub use entrant::Entrant;
pub use queue::{Delivery, Posting};
pub use unsent::Unsent;
