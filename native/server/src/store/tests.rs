//! Ranks from the tallies against ranks by counting, with merits that no real game would be sure to reach.

use std::collections::BTreeMap;
use std::sync::Arc;

use tilefair_core::Chance;
use tilefair_runtime::contest::{Course, Ending, Phase, TOP};

use super::{Database, Judged, Player, Store};
use crate::rig::{Postgres, key};

const PLAYERS: u32 = 90;

fn player(number: u32) -> Player {
    Player::holding(&key(number.into())).unwrap()
}

/// Merits that crowd round the edges of the tallies' buckets, on both sides of zero.
fn merit(dice: &mut Chance) -> i64 {
    const EDGES: [i64; 8] = [-65_536, -256, 0, 256, 512, 65_536, 65_792, 1 << 40];
    EDGES[dice.below(8) as usize] + i64::from(dice.below(5)) - 2
}

async fn ranks_match_a_plain_count(database: &Database) {
    let store = Store::open(database).await.unwrap();
    let course = Arc::new(Course::of("fruit/classic/2026-W52".parse().unwrap()));
    let (mut dice, mut bests) = (Chance::imagined(8), BTreeMap::new());
    for _ in 0..200 {
        let (number, merit) = (dice.below(PLAYERS), merit(&mut dice));
        if dice.below(8) == 0 {
            assert_eq!(store.remove_player(&player(number)).await.unwrap(), bests.remove(&number).iter().len() as u64);
            continue;
        }
        let (name, ending) = (number.to_string().parse().unwrap(), Ending { score: Some(merit), moves: 1 });
        let (course, player) = (course.clone(), player(number));
        store.keep(Judged { course, player, name, ending, posted: 0, replay: String::new() }).await.unwrap();
        bests.entry(number).and_modify(|best| *best = merit.max(*best)).or_insert(merit);
    }
    let rank = |merit| 1 + bests.values().filter(|&&other| other > merit).count() as i64;
    let mut top: Vec<_> = bests.values().map(|&merit| (rank(merit), merit)).collect();
    top.sort();
    for number in 0..PLAYERS {
        let found = store.standings(course.contest, Phase::Open, Some(&player(number))).await.unwrap();
        assert_eq!(found.placing.players, bests.len() as i64);
        assert_eq!(found.placing.own.map(|row| row.rank), bests.get(&number).map(|&merit| rank(merit)));
        assert_eq!(found.top.iter().map(|row| (row.rank, row.ending.merit())).collect::<Vec<_>>(), top[..TOP]);
    }
}

#[tokio::test]
async fn ranks_match_a_plain_count_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    ranks_match_a_plain_count(&Database::Sqlite(folder.path().join("boards"))).await;
}

#[tokio::test]
async fn ranks_match_a_plain_count_on_postgres() {
    if let Some(postgres) = Postgres::for_test() {
        ranks_match_a_plain_count(&postgres.url.parse().unwrap()).await;
    }
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::Sqlite(folder.path().join("boards"));
    let store = Store::open(&database).await.unwrap();
    sqlx::query("UPDATE _sqlx_migrations SET version = 999").execute(&store.pool).await.unwrap();
    assert!(Store::open(&database).await.err().unwrap().to_string().contains("a newer Tilefair"));
}
