//! What the routes cannot reach: merits that no real game is sure to give, held locks, and the rows of older releases.

use std::collections::BTreeMap;
use std::sync::Arc;

use tilefair_contest::{Contest, ContestLevel, Entry, Histogram, Phase, RankedResult, TOP};
use tilefair_core::Chance;
use tilefair_registry::GAMES;
use tilefair_server_test_support::{key, postgres};
use tilefair_session::Stored;

use super::{Database, KeyHash, LeaderboardStore, NameRefusal, VerifiedEntry, line_of, names};

const PLAYERS: u32 = 90;

fn player(number: u32) -> KeyHash {
    KeyHash::of(&key(number.into())).unwrap()
}

/// Merits that crowd round the edges of the tallies' buckets, on both sides of zero.
fn merit(dice: &mut Chance) -> i64 {
    const EDGES: [i64; 8] = [-65_536, -256, 0, 256, 512, 65_536, 65_792, 1 << 40];
    EDGES[dice.below(8) as usize] + i64::from(dice.below(5)) - 2
}

async fn ranks_match_a_plain_count(database: &Database) {
    let store = LeaderboardStore::open(database).await.unwrap();
    let level = Arc::new(ContestLevel::new(Contest::parse("fruit/classic/2026-W52", GAMES).unwrap(), GAMES));
    let (mut dice, mut bests) = (Chance::imagined(8), BTreeMap::new());
    for _ in 0..200 {
        let (number, merit) = (dice.below(PLAYERS), merit(&mut dice));
        if dice.below(8) == 0 {
            assert_eq!(store.remove_player(&player(number)).await.unwrap(), bests.remove(&number).iter().len() as u64);
            continue;
        }
        let (name, result) = (number.to_string().parse().unwrap(), RankedResult { score: Some(merit), moves: 1 });
        let (level, player) = (level.clone(), player(number));
        let entry = VerifiedEntry {
            level,
            player,
            name,
            result,
            posted: 0,
            replay: String::new(),
            line: String::new(),
            is_solution: false,
        };
        store.insert(entry).await.unwrap().unwrap();
        bests.entry(number).and_modify(|best| *best = merit.max(*best)).or_insert(merit);
    }
    let rank = |merit| 1 + bests.values().filter(|&&other| other > merit).count() as i64;
    let mut top: Vec<_> = bests.values().map(|&merit| (rank(merit), merit)).collect();
    top.sort();
    for number in 0..PLAYERS {
        let found = store.standings(level.contest, Phase::Open, Some(&player(number))).await.unwrap();
        assert_eq!(found.placing.players, bests.len() as i64);
        assert_eq!(found.placing.own.map(|row| row.rank), bests.get(&number).map(|&merit| rank(merit)));
        assert_eq!(found.top.iter().map(|row| (row.rank, row.ending.merit())).collect::<Vec<_>>(), top[..TOP]);

        let spread = store.spread(level.contest, Some(&player(number))).await.unwrap();
        let own = bests.get(&number).copied();
        let beaten = bests.values().filter(|&&other| Some(other) < own).count() as i64;
        let tied = bests.iter().filter(|&(&other, &merit)| other != number && Some(merit) == own).count() as i64;
        assert_eq!((spread.players, spread.own, spread.beaten, spread.tied), (bests.len() as i64, own, beaten, tied));
        assert_eq!(spread.histogram, Histogram::of(bests.values().copied().collect()));
    }
}

#[tokio::test]
async fn ranks_match_a_plain_count_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    ranks_match_a_plain_count(&Database::Sqlite(folder.path().join("boards"))).await;
}

#[tokio::test]
async fn ranks_match_a_plain_count_on_postgres() {
    if let Some(postgres) = postgres() {
        ranks_match_a_plain_count(&postgres.url().parse().unwrap()).await;
    }
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::Sqlite(folder.path().join("boards"));
    let store = LeaderboardStore::open(&database).await.unwrap();
    sqlx::query("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1")
        .execute(&store.pool.connections)
        .await
        .unwrap();
    assert!(LeaderboardStore::open(&database).await.err().unwrap().to_string().contains("a newer Tilefair"));
}

#[tokio::test]
async fn sqlite_flushes_each_commit_through_to_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let store = LeaderboardStore::open(&Database::Sqlite(folder.path().join("boards"))).await.unwrap();
    let setting = async |pragma| sqlx::query_scalar::<_, i64>(pragma).fetch_one(&store.pool.connections).await.unwrap();
    assert_eq!((setting("PRAGMA fullfsync").await, setting("PRAGMA synchronous").await), (1, 2));
}

/// To the database, a server that has frozen is a transaction that says no more.
#[tokio::test]
async fn a_server_that_freezes_with_the_write_lock_makes_others_unhealthy_only_until_it_is_cut_off() {
    let Some(postgres) = postgres() else { return };
    let open = async || LeaderboardStore::open(&postgres.url().parse().unwrap()).await.unwrap();
    let (frozen, other) = (open().await, open().await);
    other.check_writable().await.unwrap();
    let stuck = frozen.pool.begin_write().await.unwrap();
    assert!(other.check_writable().await.is_err());
    assert_eq!(other.remove_player(&player(1)).await.unwrap(), 0);
    other.check_writable().await.unwrap();
    assert!(stuck.commit().await.is_err());
    frozen.check_writable().await.unwrap();
}

#[tokio::test]
async fn names_stored_before_they_were_compared_by_look_stay_with_their_players() {
    const ADD: &str = "INSERT INTO players (key_hash, name, folded_name) VALUES ($1, $2, $2)";
    let folder = tempfile::tempdir().unwrap();
    let database = Database::Sqlite(folder.path().join("boards"));
    let (store, stored) = (LeaderboardStore::open(&database).await.unwrap(), ["ada", "\u{430}da", "\u{301}"]);
    for (name, number) in stored.iter().zip(1..) {
        sqlx::query(ADD).bind(player(number).0).bind(name).execute(&store.pool.connections).await.unwrap();
    }
    let store = LeaderboardStore::open(&database).await.unwrap();
    let claim = async |number, name: &str| {
        let mut connection = store.pool.connections.acquire().await.unwrap();
        names::claim(&mut connection, &player(number), &name.parse().unwrap()).await.unwrap()
    };
    assert_eq!(claim(9, "ad\u{430}").await, Err(NameRefusal::Taken));
    for (name, number) in stored.iter().zip(1..) {
        assert_eq!(claim(number, name).await, Ok(number.into()));
    }
}

#[tokio::test]
async fn a_copy_of_an_entry_that_an_earlier_release_stored_is_marked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boards");
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/f160399/leaderboards.sqlite");
    std::fs::write(&file, std::fs::read(released).unwrap()).unwrap();
    let store = LeaderboardStore::open(&Database::Sqlite(file)).await.unwrap();
    let level = Arc::new(ContestLevel::new(Contest::parse("fruit/classic/2026-W51", GAMES).unwrap(), GAMES));
    let (replay, _) = store.replay(31).await.unwrap().unwrap();
    let (result, entry) = level.judge(&Entry::from_json(&replay).unwrap()).unwrap();
    let (contest, name, line) = (level.contest, "Latecomer".parse().unwrap(), line_of(&entry, result));
    let copy = VerifiedEntry { level, player: player(1), name, result, posted: 0, replay, line, is_solution: false };
    store.insert(copy).await.unwrap().unwrap();
    let top = store.standings(contest, Phase::Open, None).await.unwrap().top;
    assert_eq!(Vec::from_iter(top.iter().map(|row| row.copy)), [false, true, true]);
}
