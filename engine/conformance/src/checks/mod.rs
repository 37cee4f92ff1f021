//! The checks, each of which panics if the game fails it.

pub mod blindness;
pub mod boosters;
pub mod calendar;
pub mod controls;
pub mod levels;
pub mod menus;
pub mod recordings;
pub mod reviews;
pub mod rule_cases;
pub mod rules;
pub mod sessions;
pub mod solving;
pub mod sound;
pub mod timelines;
