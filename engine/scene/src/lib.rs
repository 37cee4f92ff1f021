//! How the games look and answer. This crate is internal: its interface may change in any release.
//!
//! Input goes in, and lists of things to draw and events to play come out. It knows no browser and decides no rule.
//! Lengths are in board cells, with y downward; times are in milliseconds.

pub mod common;
mod damage;
mod draw;
mod event;
mod geometry;
mod hud;
mod input;
mod options;
mod presentation;
mod scene;
mod sheets;
mod stage;
mod static_picture;
pub mod timeline;
mod view;

/// Words that several boards share.
pub mod text {
    tilefair_text::messages!("board");
}

pub use damage::Damage;
pub use draw::{Draw, Ink, Layer, Rgba, Shape, Sprite};
pub use event::{Flight, StageEvent, Vibration};
pub use geometry::{Point, Rect};
pub use hud::{Counter, CounterKind, Hud, Tool, ToolState};
pub use input::{Input, Key, PointerId, Reply};
pub use options::{Choice, DisplayOptions};
pub use presentation::{ComboTable, HelpPanel, Illustration, Presentation, ReachDiagram};
pub use scene::{FrameTime, Gesture, Layout, Lesson, Scene};
pub use sheets::Sheets;
pub use stage::{Aiming, Clock, Controls, Guide, Picture, Playback, Record, Stage};
pub use static_picture::StaticPicture;
pub use view::{View, ViewOf};
