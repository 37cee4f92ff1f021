//! What a game supplies to the level studio. This crate is internal: its interface may change in any release.
//!
//! A game's editor is one unit struct that implements [`EditorSpec`] and [`Inspector`].

mod cell_art;
pub mod drafting;
mod editors;
mod form;
mod inspect;
mod palette;
mod spec;
mod syllabus;

pub use cell_art::{CellArt, DrawnCell};
pub use editors::Editors;
pub use form::{FieldControl, FormField, FormSection};
pub use inspect::{AnyInspector, Inspector, LevelTraits, LineOutcome, PlayedGame};
pub use palette::{Brush, BrushGroup, GridLayer, ListEntry, Palette};
pub use spec::{EditorSpec, GridShape};

pub mod text {
    tilefair_text::messages!("editor");
}
