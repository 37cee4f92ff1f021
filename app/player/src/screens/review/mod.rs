//! A game's review: the worker's verdicts, and a board on which to see each move and a better one.

mod screen;
mod subject;

pub use screen::ReviewScreen;
pub(crate) use screen::{handle, on_idle, on_settled, open, receive};
