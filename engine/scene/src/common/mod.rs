//! Controls and flourishes that several games share.

pub mod boosters;
mod cursor;
pub mod flourish;
mod spacing;
mod swapping;
pub mod words;

pub use cursor::Cursor;
pub use swapping::{Intent, SwapRange, Swapping};
