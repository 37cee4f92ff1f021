//! A level's editor.

mod findings;
mod member_id;
mod painting;
mod publishing;
mod state;
mod studying;
mod update;

pub use findings::Headline;
pub use painting::PaintMessage;
pub use publishing::{PackChoice, PublishMessage, Publishing};
pub use state::{BrushPlace, EditorState, EditorTab, Tuning};
pub use update::{BoardSide, EditorMessage};
