//! Drafts levels, and whole packs of them, that pass `check --strict --design`.
//!
//! [`plan`] gives each place in a pack a [`Brief`]. A game's [`Syllabus`] sketches boards for it, and [`draft`] keeps
//! the first that the bots can tune to it. A level depends only on its brief and the seed, so levels may be drafted in
//! any order and on any thread.

mod attempt;
mod figures;
mod names;
mod opening;
mod plan;

pub use attempt::{DraftedLevel, draft};
pub use figures::{outline, pattern};
pub use opening::opening;
pub use plan::{Brief, MOST_LEVELS, plan};

pub use crate::syllabus::{Fit, Lesson, Sketch, Syllabus};
