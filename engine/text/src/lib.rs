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
//! The WebAssembly holds only the keys: a page or a worker downloads a language's catalogue and calls [`install`].
//! Native builds have English built in.

#[cfg(feature = "catalogue")]
pub mod catalogue;
mod language;
mod messages;

pub use language::{Locale, catalogue_of, catalogue_path, entries, first_level_catalogue_path, install, number};
pub use messages::Messages;
pub use tilefair_text_macros::messages;
