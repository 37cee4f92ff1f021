//! The leaderboards' benchmarks, and what they put round a server: a client, finished games and a temporary database.
//!
//! This crate is internal: its interface may change in any release.

mod client;
mod finished_game;
mod local_server;
mod measure;
mod postgres;

pub use client::{Client, ClientResponse, key, success};
pub use finished_game::finished_game;
pub use local_server::LocalServer;
pub use measure::BENCHMARKS;
pub use postgres::{Postgres, free_port, run_unprivileged};

pub type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
