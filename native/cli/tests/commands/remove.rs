//! A database that holds no leaderboards.

use std::fs;

use sqlx::{AnyConnection, Connection, Executor, Row};
use tilefair_server_test_support::postgres;

use crate::support::TestFolder;

/// The first column of each row.
fn query(url: &str, sql: &'static str) -> Vec<String> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let rows = connection.fetch_all(sql).await.unwrap();
        connection.close().await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    })
}

#[test]
fn another_programs_sqlite_file_is_refused_and_left_untouched() {
    let folder = TestFolder::new();
    let file = folder.write("draft/index.html", "the games").path("notes.db");
    query(&format!("sqlite:{}?mode=rwc", file.display()), "CREATE TABLE notes (text TEXT)");
    let before = fs::read(&file).unwrap();
    folder.run("remove --name Ada --db sqlite://notes.db").ends(2, "nothing was changed");
    folder.run("serve --port 0 --no-open --db sqlite://notes.db").ends(2, "another program's");
    assert_eq!(fs::read(&file).unwrap(), before);
    assert_eq!(folder.path(".").read_dir().unwrap().count(), 2);
}

#[test]
fn removing_makes_no_database() {
    let folder = TestFolder::new();
    folder.run("remove --entry 1 --db sqlite://new/boards").ends(2, "no such file");
    folder.write("empty", "").run("remove --entry 1 --db sqlite://empty").ends(2, "there are none");
    assert!(!folder.path("new").exists() && folder.read("empty").is_empty());
}

#[test]
fn removing_adds_no_tables_to_postgres() {
    let Some(postgres) = postgres() else { return };
    TestFolder::new().run(&format!("remove --entry 1 --db {}", postgres.url())).ends(2, "there are none");
    assert_eq!(query(&postgres.url(), "SELECT CAST(relname AS TEXT) FROM pg_stat_user_tables"), [""; 0]);
}
