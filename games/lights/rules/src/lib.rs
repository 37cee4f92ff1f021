//! The rules of Lights: a tap switches a lamp and those beside it, and a dark board wins.

mod board;
mod game;
mod setup;

pub use board::{Board, SIZE};
pub use game::{Event, Lights, Move, OffBoard};
pub use setup::Setup;
