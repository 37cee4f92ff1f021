//! The screen on which a pack becomes a game of its maker's own.

mod state;
mod stored;

pub use state::{OwnGameMessage, OwnGameState};
pub(crate) use stored::forget;
