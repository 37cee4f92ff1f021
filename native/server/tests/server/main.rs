//! The server, over real connections on loopback.

/// Runs a `fn(&Database)` on SQLite and on PostgreSQL, as two tests.
macro_rules! on_both_databases {
    ($($behaviour:ident),* $(,)?) => {$(
        mod $behaviour {
            #[test]
            fn on_sqlite() {
                super::$behaviour(&crate::sqlite().0);
            }

            #[test]
            fn on_postgres() {
                if let Some(postgres) = tilefair_server_test_support::postgres() {
                    super::$behaviour(&postgres.url().parse().unwrap());
                }
            }
        }
    )*};
}

mod circles;
mod comparing;
mod limits;
mod many_servers;
mod pgbouncer;
mod players;
mod ranking;
mod refusals;
mod revisions;
mod static_files;
mod syncs;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use tempfile::TempDir;
use tilefair_contest::{Contest, ContestLevel, Entry, Reason, Refusal};
use tilefair_registry::GAMES;
use tilefair_server::{Database, Leaderboards, Site, SiteSource};
use tilefair_server_test_support::{Client, ClientResponse, Fallible, LocalServer, finished_game};

const SCRIPT: &str = "console.log('a line that repeats');\n";
/// When Friday 25 December 2026 begins in UTC.
const FRIDAY: i64 = 1_798_156_800;
const HOUR: i64 = 3600;
const SYNC_QUOTA: i64 = 600 << 10;
const FRUIT: &str = "fruit/classic/2026-W52";
const DAILY: &str = "fruit/daily/2026-12-25";
const SNOW: &str = "snow/daily/2026-12-25";

fn site() -> Site {
    let names = ["index.html", "app.wasm", "app.webmanifest", "face.woff2", "art/a.svg"];
    let small = names.map(|name| (name.to_owned(), name.as_bytes().to_vec()));
    let files = small.into_iter().chain([("app.js".to_owned(), SCRIPT.repeat(100).into_bytes())]);
    Site { source: SiteSource::Memory { files: files.collect(), brotli: Default::default() }, pack: None }
}

/// Its name has characters that mean something in a URL.
fn sqlite() -> (Database, TempDir) {
    let folder = TempDir::new().unwrap();
    (Database::Sqlite(folder.path().join("100% of é#/boards.sqlite")), folder)
}

/// A server behind a proxy, whose clock stands at the start of that Friday until it is set.
struct TestServer {
    client: Client,
    now: Arc<AtomicI64>,
    local: LocalServer,
}

impl TestServer {
    fn start(database: &Database) -> TestServer {
        let now = Arc::new(AtomicI64::new(FRIDAY));
        let read = now.clone();
        let clock = Arc::new(move || read.load(Relaxed));
        let local = LocalServer::start(site(), database, |boards| Leaderboards {
            behind_proxy: true,
            clock,
            sync_quota: SYNC_QUOTA,
            ..boards
        });
        let local = local.unwrap();
        TestServer { client: local.client(), now, local }
    }

    fn set_clock(&self, now: i64) {
        self.now.store(now, Relaxed);
    }

    fn names(&self, contest: &str) -> Vec<String> {
        self.client.standings(0, contest).unwrap().top.into_iter().map(|row| row.name).collect()
    }
}

fn contest_level(contest: &str) -> ContestLevel {
    ContestLevel::new(Contest::parse(contest, GAMES).unwrap(), GAMES)
}

fn game(contest: &str, number: u64) -> Entry {
    finished_game(&contest_level(contest), number).unwrap()
}

/// Games of the casual bot's with different results, the worst first. None is short enough to be the same by chance.
fn distinct_games<const COUNT: usize>(contest: &str) -> [Entry; COUNT] {
    let (level, mut games) = (contest_level(contest), std::collections::BTreeMap::new());
    for entry in (0..200).map(|number| finished_game(&level, number).unwrap()) {
        let result = level.judge(&entry).unwrap().0;
        if games.len() == COUNT {
            break;
        } else if result.leaves_freedom() && !level.is_solved_by(&entry) {
            games.insert(result.merit(), entry);
        }
    }
    Vec::from_iter(games.into_values()).try_into().unwrap()
}

/// The status and reason of a refusal.
#[track_caller]
fn refusal(reply: Fallible<ClientResponse>) -> (u16, Reason) {
    let reply = reply.unwrap();
    let refusal: Result<Refusal, _> = serde_json::from_slice(reply.body());
    (reply.status().as_u16(), refusal.unwrap_or_else(|_| panic!("not a refusal: {}", reply.status())).error)
}
