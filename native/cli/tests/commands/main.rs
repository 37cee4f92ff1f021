//! The commands, through the real binary.

mod check;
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
mod stream;
mod support;
mod terminal;
