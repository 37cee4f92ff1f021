//! How the games look and answer. This crate is internal: its interface may change in any release.
//!
//! Input goes in, and lists of things to draw and signals to play come out. It knows no browser and decides no rule.
//! Lengths are in board cells, with y downward; times are in milliseconds.

mod damage;
mod draw;
pub mod games;
mod geometry;
mod hud;
mod input;
pub mod kit;
mod look;
mod lore;
mod scene;
mod sheets;
mod signal;
mod stage;
mod still;
pub mod timeline;

pub use damage::Damage;
pub use draw::{Draw, Ink, Layer, Rgba, Shape, Sprite};
pub use geometry::{Point, Rect};
pub use hud::{Counter, CounterKind, Hud, Tool, ToolState};
pub use input::{Input, Key, PointerId, Reply};
pub use look::{Choice, Look};
pub use lore::{ComboTable, Illustration, Lore, Panel, Reach, Statistic};
pub use scene::{Card, Gesture, Layout, Lesson, Moment, Scene, Shown};
pub use sheets::Sheets;
pub use signal::{Buzz, Signal};
pub use stage::{Stage, card, resume, start, watch};
pub use still::Still;
