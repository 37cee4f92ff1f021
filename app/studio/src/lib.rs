//! A maker's workshop, without its screens. This crate is internal: its interface may change in any release.
//!
//! A level's text is the only state. The board and the fields are read from it, and every edit rewrites it.
//!
//! | question | owner |
//! |---|---|
//! | How is one key changed, leaving the comments alone? | `document` |
//! | What is in each cell, and what do a fill or a resize do? | `sketch` |
//! | What can be painted and set in each game? | `kit`, `field` |
//! | What else changes with an edit, and what does undo undo? | `editor` |
//! | What do the bots play, and what is reported? | `study` |
//! | What is stored? | `draft`, `collection` |

pub mod chart;
mod collection;
mod document;
mod draft;
mod editor;
mod field;
mod kit;
pub mod picture;
mod sketch;
mod study;

pub use collection::{Collection, file_name};
pub use document::Document;
pub use draft::{Desk, Draft, Work};
pub use editor::Editor;
pub use field::{Control, Field, Section};
pub use kit::{Brush, Kit, Layer, Swatches};
pub use sketch::Sketch;
pub use study::{Analyst, Depth, Proof, Rating, Remark, Reply, Report, Request, Verdict};
