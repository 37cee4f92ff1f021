//! Blocks: place pieces to fill lines.

mod board;
mod booster;
mod cells;
mod dealer;
mod event;
mod fuse;
mod game;
mod generate;
mod goals;
mod greedy;
mod hand;
mod line_counts;
mod lines;
mod moves;
mod occupancy;
mod piece;
mod score;
mod setup;
mod slot;
mod weights;

pub use board::{Block, Board};
pub use booster::Booster;
pub use cells::{Cells, SIZE};
pub use dealer::Dealer;
pub use event::Event;
pub use fuse::Fuse;
pub use game::{Blocks, Deal, Preview};
pub use goals::{Goal, Goals};
pub use hand::{Hand, Plan};
pub use lines::Lines;
pub use moves::{Move, Placement, Refusal};
pub use occupancy::Occupancy;
pub use piece::{Family, Pose};
pub use score::{Points, Streak};
pub use setup::{Mode, Setup};
pub use slot::Slot;
