//! One level while it is edited.

mod document;
mod editor;
pub mod form;
mod grids;
mod number;
pub mod picture;

pub use document::{EditableGames, LevelDocument};
pub use editor::LevelEditor;
pub use grids::LevelGrids;
pub use number::UnreadableNumber;
pub(crate) use number::read_number;
