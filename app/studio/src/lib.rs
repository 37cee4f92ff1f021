//! The level studio, without its screens. This crate is internal: its interface may change in any release.
//!
//! [`Studio::update`] takes a [`StudioMessage`], changes the state, and gives the [`StudioEffect`]s for a shell to carry out.
//! A level's text is its only state: the board and the form are read from it, and every edit rewrites it.
//!
//! | question | owner |
//! |---|---|
//! | What is in each cell, what else changes with an edit, and what does undo undo? | `level` |
//! | What is stored, and what happens when two tabs change it? | `drafts` |
//! | What do the bots play, and what is reported? | `study` |
//! | When is the worker asked, stopped or replaced? | `worker_queue` |
//! | What do a maker's actions do on each screen? | `screens` |

mod context;
mod drafts;
mod effect;
mod level;
mod own_game;
mod page;
mod screens;
pub mod site;
mod studio;
mod study;
mod worker_queue;

pub use context::Environment;
pub use drafts::{Draft, DraftContent, DraftSlot, LevelSource, OpenedSource, PackDraft, file_name};
pub use effect::StudioEffect;
pub use level::{EditableGames, LevelDocument, LevelEditor, LevelGrids, UnreadableNumber, form, picture};
pub use own_game::OwnGame;
pub use page::{DraftAddress, StudioPage};
pub use screens::editor::{
    BoardSide, BrushPlace, EditorMessage, EditorState, EditorTab, Headline, PackChoice, PaintMessage, PublishMessage,
    Publishing, Tuning,
};
pub use screens::own_game::{OwnGameMessage, OwnGameState};
pub use screens::pack::{LevelSummary, PackMessage, PackState};
pub use studio::{Studio, StudioMessage, StudioScreen};
pub use study::{
    BestLine, BotRating, DifficultyVerdict, LineSearch, Remark, StudyDepth, StudyReply, StudyReport, StudyRequest,
    StudyWorker, chart,
};
pub use worker_queue::WorkerEvent;

pub mod text {
    tilefair_text::messages!("studio");
}

pub mod publishing_text {
    tilefair_text::messages!("publishing_editor");
}
