//! Which games wait on a device to be posted.

use tilefair_app::posting::Unsent;
use tilefair_app::{MemoryStore, Storage};
use tilefair_contest::{Contest, Entry};
use tilefair_levels::calendar::Date;
use tilefair_registry::GAMES;
use tilefair_session::Stored;

fn hour(date: &str, hour: i64) -> i64 {
    (date.parse::<Date>().unwrap().days_since_1970() * 24 + hour) * 3600
}

fn sample() -> (Storage, Contest, Unsent) {
    let game = Unsent::from_json(include_str!("../format-1/unsent.json")).unwrap();
    (Storage::new(MemoryStore::default()), Contest::parse(&game.entry.contest, GAMES).unwrap(), game)
}

#[test]
fn the_best_unassisted_game_waits_until_that_game_is_answered() {
    let (storage, contest, Unsent { entry, .. }) = sample();
    let [sent, better, worse, assisted] = [(-9, false), (-7, false), (-8, false), (-1, true)]
        .map(|(merit, assisted)| Unsent { merit, entry: Entry { assisted, ..entry.clone() } });
    for game in [&sent, &better, &worse, &assisted] {
        game.queue(&storage, contest, hour("2026-12-25", 0));
    }
    sent.settle(&storage, contest);
    assert_eq!(Unsent::of(&storage, contest).as_ref(), Some(&better));
    better.settle(&storage, contest);
    assert!(storage.names().is_empty());
}

#[test]
fn a_game_waits_only_while_its_contest_takes_entries() {
    let ((storage, contest, game), closes) = (sample(), hour("2027-01-04", 12));
    game.queue(&storage, contest, closes);
    assert!(storage.names().is_empty());
    game.queue(&storage, contest, closes - 1);
    Unsent::tidy(&storage, GAMES, closes - 1);
    assert_eq!(Unsent::contests(&storage, GAMES), [contest]);
    Unsent::tidy(&storage, GAMES, closes);
    assert!(storage.names().is_empty());
}
