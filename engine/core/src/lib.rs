//! What all of Tilefair's games share. This crate is internal: its interface may change in any release.

mod booster;
mod cell;
mod chance;
mod colour;
mod fault;
mod game;
mod grid;
mod keys;
mod mechanic;
mod revision;
mod seed;
mod sink;
mod sorting;

pub use booster::BoosterText;
pub use cell::{Cell, Size};
pub use chance::Chance;
pub use colour::Colour;
pub use fault::Fault;
pub use game::{BadMove, Field, Game, GameId, Illegal, Pace, Setup, Status};
pub use grid::{Grid, GridRow};
pub use keys::{Item, Keys, Named, Value, find_named};
pub use mechanic::Mechanic;
pub use revision::Revision;
pub use seed::{Seed, stable_hash};
pub use sink::{Quiet, Sink};
pub use sorting::CompactSort;
