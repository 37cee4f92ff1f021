//! The app's board in the page: its frames, its timers and its input.

mod controls;
mod field;
mod flights;
mod pacing;
mod resizing;
mod view;

pub use controls::shortcut;
pub use field::{field, focus};
pub use resizing::SizeWatcher;
