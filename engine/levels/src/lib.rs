//! Level files and the referee that plays them. This crate is internal: its interface may change in any release.

mod about;
pub mod built_campaign;
pub mod calendar;
mod catalog;
mod chapter;
mod edit;
mod encoding;
mod file_type;
mod hash;
pub mod import;
mod level;
mod mechanics;
mod open;
mod pack;
mod patch;
mod preset;
pub mod publish;
mod referee;
mod toml_limits;
mod toml_read;
mod toml_write;
mod workload;

pub use about::{About, Difficulty, Intro, TutorialStep};
pub use catalog::{Catalog, LevelReader, games_named_in};
pub use chapter::{Chapter, chapters, chapters_from};
pub use edit::{KeyChange, edit_keys, value_at, with_keys, with_solution};
pub use encoding::decode;
pub use file_type::FileType;
pub use level::Level;
pub use mechanics::new_mechanics;
pub use open::{is_level_text, open, open_text, open_with};
pub use pack::{FileFault, Folder, Pack, PackKind, name_order, numbered_id};
pub use preset::{Preset, Purpose};
pub use referee::{BOT_SECONDS_A_MOVE, LineFault, Position, Referee, split_moves};
pub use toml_read::parse as read_keys;
pub use toml_write::write as write_keys;
