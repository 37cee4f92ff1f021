//! The leaderboards' benchmarks. A real server and its clients share this process, and talk over loopback.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection};
use tilefair_bench::{BenchOptions, Benchmark, Figure};
use tilefair_contest::circle::MOST_MEMBERS;
use tilefair_contest::{Contest, ContestLevel, Entry, TOP};
use tilefair_levels::calendar::{Date, Week};
use tilefair_registry::GAMES;
use tilefair_server::{Leaderboards, Site, SiteSource};
use tilefair_tools::figures::whole;

use crate::{Fallible, LocalServer, Postgres, finished_game};

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark { name: "leaderboards-sqlite", run: |options| figures(on_sqlite(options)) },
    Benchmark { name: "leaderboards-postgres", run: |options| figures(on_postgres(options)) },
];

const CLIENTS: usize = 32;
const DISTINCT_GAMES: u64 = 16;

/// The server's date. Every daily of its week takes entries, so that a circle's table can be full.
fn sunday() -> Date {
    Week::of(Date::FIRST.add_days(7)).last_day()
}

fn figures(measured: Fallible<Vec<Figure>>) -> Vec<Figure> {
    measured.unwrap_or_else(|error| vec![Figure::new(format!("not measured: {error}"), 0.0, "figures")])
}

fn on_sqlite(options: &BenchOptions) -> Fallible<Vec<Figure>> {
    let folder = tempfile::tempdir()?;
    measure(&format!("sqlite://{}", folder.path().join("bench.sqlite").display()), options)
}

fn on_postgres(options: &BenchOptions) -> Fallible<Vec<Figure>> {
    let postgres = Postgres::start()?.ok_or("PostgreSQL is not installed")?;
    measure(&postgres.url(), options)
}

fn measure(url: &str, options: &BenchOptions) -> Fallible<Vec<Figure>> {
    let clock = Arc::new(|| sunday().days_since_1970() * 86_400);
    let site = Site { source: SiteSource::Memory { files: BTreeMap::new(), brotli: BTreeMap::new() }, pack: None };
    let server =
        LocalServer::start(site, &url.parse()?, |boards| Leaderboards { behind_proxy: true, clock, ..boards })?;
    let bench = LoadTest { server, last_player: AtomicU64::new(0), sample: options.sample };
    let levels = contest_levels();
    let mut figures = levels.iter().map(|level| bench.posting(level)).collect::<Fallible<Vec<_>>>()?;
    // The crowd is on a daily, so that a circle's entries have to be found among it.
    let mut dailies = GAMES.ids().map(|game| ContestLevel::new(Contest::daily(game, sunday()), GAMES));
    let crowded = &dailies.find(|it| it.level.move_limit().is_some()).ok_or("no daily limits its moves")?;
    let (circle, members) = bench.full_circle()?;
    // A development build gives no true figure, and would take minutes over a million.
    let crowd = if cfg!(debug_assertions) && !options.full { 50_000 } else { 1_000_000 };
    bench.server.runtime.block_on(fill(url, crowded.contest, crowd))?;
    figures.extend(bench.reading(crowded.contest, (circle, &members), if options.full { 2000 } else { 300 })?);
    let crowded = bench.posting(crowded)?;
    figures.push(Figure { work: format!("{}, among those entries", crowded.work), ..crowded });
    figures.extend(peak_megabytes().map(|peak| Figure::new("peak memory of the server and its clients", peak, "MB")));
    Ok(figures)
}

/// Each game's first weekly, or failing that its daily.
fn contest_levels() -> Vec<ContestLevel> {
    let contests = GAMES.ids().filter_map(|game| Contest::all(GAMES, game, sunday()).take(2).last());
    contests.map(|contest| ContestLevel::new(contest, GAMES)).collect()
}

/// Makes a request as a player, and says whether the answer was whole.
type Read<'a> = &'a dyn Fn(u64) -> Fallible<bool>;

struct LoadTest {
    server: LocalServer,
    last_player: AtomicU64,
    sample: Duration,
}

impl LoadTest {
    fn new_player(&self) -> u64 {
        self.last_player.fetch_add(1, Relaxed) + 1
    }

    /// Every post is a new player's, so each is run, committed and ranked.
    fn posting(&self, level: &ContestLevel) -> Fallible<Figure> {
        let contest = level.contest;
        let games = (0..DISTINCT_GAMES).map(|number| finished_game(level, number)).collect::<Fallible<Vec<Entry>>>()?;
        let before = self.server.client().post(self.new_player(), &games[0])?.players;
        let start = Instant::now();
        let keep_posting = || -> Fallible<()> {
            let client = self.server.client();
            while start.elapsed() < self.sample {
                let player = self.new_player();
                client.post(player, &games[(player % DISTINCT_GAMES) as usize])?;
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
        Ok(Figure::new(work, stored as f64 / seconds, "replays/s"))
    }

    /// The largest table that there can be: a full circle whose members have all done every daily of the week.
    fn full_circle(&self) -> Fallible<(i64, Vec<u64>)> {
        let (client, members) = (self.server.client(), Vec::from_iter((0..MOST_MEMBERS).map(|_| self.new_player())));
        let days = (0..7).map(|back| sunday().add_days(-back));
        for contest in days.flat_map(|day| GAMES.ids().map(move |game| Contest::daily(game, day))) {
            let level = ContestLevel::new(contest, GAMES);
            members.iter().try_for_each(|&player| client.post(player, &finished_game(&level, player)?).map(drop))?;
        }
        let circles = members.iter().map(|&player| client.join(player, 1)).collect::<Fallible<Vec<_>>>()?;
        Ok((circles[0], members))
    }

    /// The askers are the circle's members, who take turns so that none meets a rate limit.
    fn reading(&self, contest: Contest, (circle, askers): (i64, &[u64]), requests: usize) -> Fallible<Vec<Figure>> {
        let client = self.server.client();
        let entries = whole(client.standings(0, contest)?.placing.players);
        let top = |player| {
            let standings = client.standings(player, contest)?;
            Ok(standings.top.len() == TOP && standings.placing.own.is_some())
        };
        let histogram = |player| {
            let spread = client.histogram(player, contest)?;
            Ok(spread.histogram.counts.len() > 1 && spread.histogram.counts.iter().sum::<i64>() == spread.players)
        };
        let table = |player| {
            let members = client.table(player, circle, sunday())?.members;
            Ok(members.len() == askers.len() && members.iter().all(|member| member.day.len() == GAMES.ids().count()))
        };
        let reads: [(String, Read); 3] = [
            (format!("the top {TOP} and one's own rank"), &top),
            ("a histogram and one's own place in it".to_owned(), &histogram),
            (format!("a week of dailies in a circle of {MOST_MEMBERS}"), &table),
        ];
        let mut figures = Vec::new();
        for (what, is_whole) in reads {
            let time = |&player: &u64| {
                let start = Instant::now();
                is_whole(player)?.then(|| start.elapsed()).ok_or(format!("{what} was not whole").into())
            };
            let mut times = askers.iter().cycle().take(requests).map(time).collect::<Fallible<Vec<Duration>>>()?;
            times.sort();
            figures.extend([50, 99].map(|percentile| {
                let work = format!("{what}, among {entries} entries, {percentile}th percentile");
                Figure::new(work, times[requests * percentile / 100].as_secs_f64() * 1000.0, "ms")
            }));
        }
        Ok(figures)
    }
}

/// Adds players straight to the tables, with scores spread up to 200,000 and no moves.
async fn fill(url: &str, contest: Contest, count: i64) -> sqlx::Result<()> {
    const PLAYERS: &str = "
        WITH RECURSIVE numbers (n) AS (SELECT CAST($1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < $2)
        INSERT INTO players (key_hash, name, folded_name, folded_skeleton, cased_skeleton)
        SELECT 'x' || n, 'Extra ' || n, 'extra' || n, 'extra' || n, 'extra' || n FROM numbers";
    const ENTRIES: &str = "
        INSERT INTO entries (board, player, merit, score, moves, posted, replay)
        SELECT boards.id, players.id, players.id * 7919 % 200003, players.id * 7919 % 200003, 25, 0, ''
        FROM boards, players WHERE contest = $1 AND key_hash LIKE 'x%'";
    let mut connection = AnyConnection::connect(url).await?;
    sqlx::query(PLAYERS).bind(1_i64).bind(count).execute(&mut connection).await?;
    sqlx::query(ENTRIES).bind(contest.to_string()).execute(&mut connection).await.map(drop)
}

fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"))?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
