//! How the app's screens look.

mod accuracy;
mod aside;
mod days;
mod fairness;
mod home;
mod how_to_play;
mod leaderboard;
mod levels;
mod link;
mod loading;
mod map;
mod play;
mod play_state;
mod records;
mod refusal;
mod review;
mod root;
mod standings;
mod today;
mod watch;

pub use root::root;
