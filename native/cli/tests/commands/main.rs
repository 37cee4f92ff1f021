//! The commands, through the real binary.

mod check;
mod drafting;
mod export;
mod files;
mod new;
mod play;
mod rate;
mod release_fixtures;
mod remove;
mod review;
mod serve;
mod server_process;
#[cfg(unix)]
mod signals;
mod solve;
mod standalone;
mod stream;
mod support;
mod terminal;
