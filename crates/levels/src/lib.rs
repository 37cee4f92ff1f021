//! Level files and the referee that plays them. This crate is internal: its interface may change in any release.

mod about;
mod level;
mod referee;
mod toml_read;
mod toml_write;

pub use about::{About, Difficulty, TutorialStep};
pub use level::Level;
pub use referee::{LineFault, Referee, split_moves};
