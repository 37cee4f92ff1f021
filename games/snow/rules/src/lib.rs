//! Snow: swap tiles until the lanterns stand in one group, clear of the outer ring.

mod board;
mod boulder;
mod cabin;
mod cells;
mod event;
mod game;
mod generate;
mod par;
mod scramble;
mod setup;
mod steiner;
mod swap;
mod thin_ice;

pub use board::{Board, Tile};
pub use cabin::MOST_CABINS;
pub use cells::Cells;
pub use event::Event;
pub use game::Snow;
pub use par::Par;
pub use setup::Setup;
pub use swap::{Mode, Move, Refusal};
pub use thin_ice::{FIRM_GROUND, THIN_ICE};
