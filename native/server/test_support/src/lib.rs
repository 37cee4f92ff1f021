//! What tests put round a server. This crate is only ever a dev-dependency.

mod pgbouncer;

pub use pgbouncer::PgBouncer;
pub use tilefair_server_bench::{Client, ClientResponse, Fallible, LocalServer, Postgres, finished_game, key, success};

/// A PostgreSQL of the test's own.
pub fn postgres() -> Option<Postgres> {
    installed("PostgreSQL", Postgres::start())
}

/// A PgBouncer of the test's own, with these lines added to its `[pgbouncer]` settings.
pub fn pgbouncer(postgres: &Postgres, settings: &str) -> Option<PgBouncer> {
    installed("PgBouncer", PgBouncer::start(postgres, settings))
}

/// Under CI a missing program is a failure, rather than a reason to skip a test.
fn installed<T>(name: &str, started: Fallible<Option<T>>) -> Option<T> {
    let started = started.unwrap_or_else(|error| panic!("{name} does not start: {error}"));
    if started.is_none() {
        assert!(std::env::var_os("CI").is_none(), "{name} is not installed");
        eprintln!("skipped: {name} is not installed");
    }
    started
}
