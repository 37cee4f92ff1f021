//! The screens, each with the state that lasts while it is on show.

mod home;
mod leaderboard;
mod link;
mod loading;
mod map;
pub(crate) mod online;
mod play;
pub(crate) mod review;
mod screen;
mod shared_help;
mod watch;

pub use home::{HomeScreen, Stall};
pub use leaderboard::LeaderboardScreen;
pub use link::LinkScreen;
pub use loading::LoadingScreen;
pub use map::{MapScreen, Modes, Place, Point, Stretch, Trail};
pub use play::{BoosterButton, PlayScreen, TutorialText};
pub(crate) use play::{ask_to_replay_tutorial, replay_tutorial};
pub use review::ReviewScreen;
pub use screen::Screen;
pub(crate) use screen::open_dealt_link;
pub use watch::WatchScreen;
