//! Level files and the referee that plays them. This crate is internal: its interface may change in any release.

mod about;
mod autoplay;
pub mod check;
pub mod contract;
pub mod daily;
mod encoding;
mod foreign;
mod level;
mod open;
mod pack;
mod preset;
pub mod publish;
mod rating;
mod referee;
mod solve;
mod store;
mod things;
mod toml_read;
mod toml_write;
mod tune;
mod workload;

pub use about::{About, Difficulty, TutorialStep};
pub use autoplay::BOT_SECONDS_A_MOVE;
pub use level::Level;
pub use open::open;
pub use pack::{FileFault, Folder, Kind, Pack, name_order, numbered_id};
pub use preset::{Preset, Purpose};
pub use rating::{Interval, Outcome, Playout, Rater, Tally, Trial};
pub use referee::{LineFault, Referee, split_moves};
pub use solve::{LONGEST_TRY, Solution, solve};
pub use store::{with_keys, with_solution};
pub use things::{Thing, new_things, things};
pub use toml_read::parse as read_keys;
pub use toml_write::write as write_keys;
pub use tune::{Aim, Tuned, tune};
