//! The leaderboards' benchmarks. A real server and its clients share this process, and talk over loopback.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tilefair_games::GameId;
use tilefair_levels::daily::{Date, Week};
use tilefair_runtime::contest::{Contest, Course, Entry, TOP};
use tilefair_tools::bench::{Benchmark, Figure, Options};
use tilefair_tools::figures::whole;

use crate::rig::{Outcome, Postgres, Running, finished_game};
use crate::{Database, Leaderboards};

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark { name: "leaderboards-sqlite", run: |options| figures(on_sqlite(options)) },
    Benchmark { name: "leaderboards-postgres", run: |options| figures(on_postgres(options)) },
];

const CLIENTS: usize = 32;
const GAMES: u64 = 16;

fn figure(work: impl ToString, value: f64, unit: &'static str) -> Figure {
    Figure { work: work.to_string(), value, unit, plain: None }
}

fn figures(measured: Outcome<Vec<Figure>>) -> Vec<Figure> {
    measured.unwrap_or_else(|error| vec![figure(format!("not measured: {error}"), 0.0, "figures")])
}

fn on_sqlite(options: &Options) -> Outcome<Vec<Figure>> {
    let folder = tempfile::tempdir()?;
    measure(&Database::Sqlite(folder.path().join("bench.sqlite")), options)
}

fn on_postgres(options: &Options) -> Outcome<Vec<Figure>> {
    let postgres = Postgres::start()?.ok_or("PostgreSQL is not installed")?;
    measure(&postgres.url.parse()?, options)
}

fn measure(database: &Database, options: &Options) -> Outcome<Vec<Figure>> {
    let clock = Arc::new(|| Date::FIRST.days_since_1970() * 86_400);
    let server =
        Running::start(BTreeMap::new(), database, |boards| Leaderboards { behind_proxy: true, clock, ..boards })?;
    let bench = Bench { server, last_player: AtomicU64::new(0), sample: options.sample };
    let mut figures = GameId::ALL.iter().map(|&game| bench.posting(contest(game))).collect::<Outcome<Vec<_>>>()?;
    let (fruit, entries) = (contest(GameId::Fruit), if options.full { 1_000_000 } else { 50_000 });
    bench.server.runtime.block_on(fill(&bench.server.store.pool, fruit, entries))?;
    figures.extend(bench.reading(fruit, if options.full { 2000 } else { 300 })?);
    let crowded = bench.posting(fruit)?;
    figures.push(Figure { work: format!("{}, among those entries", crowded.work), ..crowded });
    figures.extend(peak_megabytes().map(|peak| figure("peak memory of the server and its clients", peak, "MB")));
    Ok(figures)
}

/// The game's classic weekly, which in Fruit is 25 moves, or failing that its last contest.
fn contest(game: GameId) -> Contest {
    let last = || Contest::all(game, Date::FIRST).last().unwrap_or(Contest::daily(game, Date::FIRST));
    Contest::weekly(game, "classic", Week::of(Date::FIRST)).unwrap_or_else(last)
}

struct Bench {
    server: Running,
    last_player: AtomicU64,
    sample: Duration,
}

impl Bench {
    fn new_player(&self) -> u64 {
        self.last_player.fetch_add(1, Relaxed) + 1
    }

    /// Every post is a new player's, so each is run, committed and ranked.
    fn posting(&self, contest: Contest) -> Outcome<Figure> {
        let course = Course::of(contest);
        let games = (0..GAMES).map(|number| finished_game(&course, number)).collect::<Outcome<Vec<Entry>>>()?;
        let before = self.server.client().post(self.new_player(), &games[0])?.players;
        let start = Instant::now();
        let keep_posting = || -> Outcome<()> {
            let client = self.server.client();
            while start.elapsed() < self.sample {
                let player = self.new_player();
                client.post(player, &games[(player % GAMES) as usize])?;
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let clients: Vec<_> = (0..CLIENTS).map(|_| scope.spawn(keep_posting)).collect();
            clients.into_iter().try_for_each(|client| client.join().map_err(|_| "a client failed")?)
        })?;
        let seconds = start.elapsed().as_secs_f64();
        let stored = self.server.client().standings(0, contest)?.placing.players - before;
        let moves = games.iter().map(|game| game.moves.len()).sum::<usize>() / games.len();
        let work = format!("{contest}, {moves} moves a game, verified and stored from {CLIENTS} clients");
        Ok(figure(work, stored as f64 / seconds, "replays/s"))
    }

    /// The askers are the players who have posted Fruit games, whose ranks lie all through the board.
    fn reading(&self, contest: Contest, requests: usize) -> Outcome<[Figure; 2]> {
        let (client, course) = (self.server.client(), Course::of(contest));
        let askers: Vec<u64> = (0..100).map(|_| self.new_player()).collect();
        let mut entries = 0;
        for &player in &askers {
            entries = client.post(player, &finished_game(&course, player)?)?.players;
        }
        let time = |&player: &u64| {
            let start = Instant::now();
            let standings = client.standings(player, contest)?;
            let is_whole = standings.top.len() == TOP && standings.placing.own.is_some();
            is_whole.then(|| start.elapsed()).ok_or("the standings were not whole".into())
        };
        let mut times = askers.iter().cycle().take(requests).map(time).collect::<Outcome<Vec<Duration>>>()?;
        times.sort();
        Ok([50, 99].map(|percentile| {
            let work = format!("the top {TOP} and one's own rank among {}, {percentile}th percentile", whole(entries));
            figure(work, times[requests * percentile / 100].as_secs_f64() * 1000.0, "ms")
        }))
    }
}

/// Adds players straight to the tables, with scores spread up to 200,000 and no moves.
async fn fill(pool: &sqlx::AnyPool, contest: Contest, count: i64) -> sqlx::Result<()> {
    const PLAYERS: &str = "
        WITH RECURSIVE numbers (n) AS (SELECT CAST($1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < $2)
        INSERT INTO players (key_hash, name, folded_name) SELECT 'x' || n, 'Extra ' || n, 'extra' || n FROM numbers";
    const ENTRIES: &str = "
        INSERT INTO entries (board, player, merit, score, moves, posted, replay)
        SELECT boards.id, players.id, players.id * 7919 % 200003, players.id * 7919 % 200003, 25, 0, ''
        FROM boards, players WHERE contest = $1 AND key_hash LIKE 'x%'";
    sqlx::query(PLAYERS).bind(1_i64).bind(count).execute(pool).await?;
    sqlx::query(ENTRIES).bind(contest.to_string()).execute(pool).await.map(drop)
}

fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"))?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
