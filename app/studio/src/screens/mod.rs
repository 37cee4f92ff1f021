//! The state of each screen, and what its messages do.

pub mod editor;
pub mod own_game;
pub mod pack;
