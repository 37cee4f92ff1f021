//! All the SQL that differs between the two databases.

pub(super) struct Dialect {
    /// A migration is never changed once released: a change is a new one at the end of both lists.
    pub(super) migrations: &'static [&'static str],
    /// Run on each new connection.
    pub(super) settings: Option<&'static str>,
    pub(super) list_tables: &'static str,
    pub(super) begin: &'static str,
    /// Waits until no other server is migrating.
    pub(super) begin_migration: &'static str,
}

pub(super) const SQLITE: Dialect = Dialect {
    migrations: &[
        include_str!("../../migrations/sqlite/0001_leaderboards.sql"),
        include_str!("../../migrations/sqlite/0002_lookalike_names.sql"),
        include_str!("../../migrations/sqlite/0003_copies_circles_syncs.sql"),
    ],
    // `FULL` has each commit reach the disk before it is acknowledged, which on macOS also takes `fullfsync`.
    settings: Some(
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST",
    ),
    list_tables: "SELECT name FROM sqlite_schema WHERE type = 'table'",
    begin: "BEGIN",
    begin_migration: "BEGIN IMMEDIATE",
};

/// The database ends the transaction of a server that has frozen, and so frees its locks. Nothing is set or locked for
/// a whole session, because a pooler such as PgBouncer may give each transaction another connection.
pub(super) const POSTGRES: Dialect = Dialect {
    migrations: &[
        include_str!("../../migrations/postgres/0001_leaderboards.sql"),
        include_str!("../../migrations/postgres/0002_lookalike_names.sql"),
        include_str!("../../migrations/postgres/0003_copies_circles_syncs.sql"),
    ],
    settings: None,
    list_tables: "SELECT CAST(relname AS TEXT) FROM pg_class WHERE relkind = 'r' AND pg_table_is_visible(oid)",
    // A plan made while a table is small would go on scanning it as it grows, until the table is next analysed. The
    // one-row tables must still be scanned, at a pretended cost that would call in the JIT compiler.
    begin: "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'; SET LOCAL lock_timeout = '12s'; \
        SET LOCAL enable_seqscan = off; SET LOCAL jit = off",
    // The lock's number spells `tilefair` in ASCII.
    begin_migration: "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'; \
        SELECT pg_advisory_xact_lock(x'74696c6566616972'::BIGINT)",
};
