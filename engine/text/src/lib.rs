//! The words of the interface. This crate is internal: its interface may change in any release.
//!
//! A crate keeps its words in `text/en/NAME.toml`, and `messages!("NAME")` defines a function for each entry, so that a
//! missing entry or a forgotten `{placeholder}` does not compile:
//!
//! | entry | function |
//! |---|---|
//! | `pause = "Pause"` | `pause() -> &'static str` |
//! | `level = "Level {number}"` | `level(number) -> String`, the placeholders in alphabetical order |
//! | `moves = { one = "1 move", other = "{count} moves" }` | `moves(count) -> String` |
//! | `praise = ["Nice!", "Great!"]` | `praise() -> Vec<&'static str>` |
//!
//! The WebAssembly holds only the keys: the page downloads a language's catalogue and calls [`install`].
//! A worker has none, so it answers with keys and numbers. Native builds have English built in.

#[cfg(feature = "catalogue")]
pub mod catalogue;
mod language;
mod languages;
mod messages;
mod paths;

pub use language::{Locale, catalogue_of, entries, install, language, level_text, levels_file, number};
pub use languages::{ENGLISH, LANGUAGES, Language, Plurals};
pub use messages::Messages;
pub use paths::{catalogue_path, first_level_catalogue_path, first_screen_path};
pub use tilefair_text_macros::messages;
