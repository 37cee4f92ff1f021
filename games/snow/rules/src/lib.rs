//! Snow: swap tiles until the lanterns stand in one group, clear of the outer ring.

mod board;
mod cells;
mod event;
mod game;
mod generate;
mod par;
mod scramble;
mod setup;
mod swap;

pub use board::{Board, Tile};
pub use cells::Cells;
pub use event::Event;
pub use game::Snow;
pub use par::Par;
pub use setup::Setup;
pub use swap::{Mode, Move, Refusal};
