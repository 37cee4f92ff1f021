//! Bubbles: aim, bounce and pop.

mod angle;
mod board;
mod booster;
mod bubble;
mod cage;
mod cells;
mod chameleon;
mod cover;
mod event;
mod firefly;
mod flight;
mod game;
mod generate;
mod launcher;
mod layout;
mod moves;
mod pop;
mod pressure;
mod setup;
mod tall;

pub use angle::Angle;
pub use board::Board;
pub use booster::Booster;
pub use bubble::{Bubble, COLOURS, Shot};
pub use cells::Cells;
pub use cover::Cover;
pub use event::{Cause, Event};
pub use flight::Flight;
pub use game::Bubbles;
pub use layout::{Layout, Point, ROW_PITCH, Top, UNIT};
pub use moves::{Move, Refusal};
pub use pop::Landing;
pub use setup::{Mode, Setup};
pub use tall::WholeBoard;
