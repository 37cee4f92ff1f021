//! The screen on which a game is played.

mod aim;
mod attempt;
mod boosting;
mod cards;
mod gains;
mod help;
mod mood;
mod scoring;
mod screen;
mod shortfall;
mod source;
mod tutorial;

pub use boosting::BoosterButton;
pub use screen::PlayScreen;
pub use tutorial::TutorialText;
pub(crate) use tutorial::{ask_to_replay_tutorial, replay_tutorial};
