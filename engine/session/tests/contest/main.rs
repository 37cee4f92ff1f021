//! Contests, names and unsent games, and what every later release must still open of them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use tilefair_games::GameId;
use tilefair_levels::daily::Date;
use tilefair_runtime::contest::{BadName, Contest, Course, Ending, Entrant, Entry, Name, Phase, Submission, Unsent};
use tilefair_runtime::{Store, Stored, Trouble};

/// That of the game in `format-1/`.
const SCORE: i64 = 4550;

#[derive(Default)]
struct Device(RefCell<BTreeMap<String, String>>);

impl Store for Device {
    fn get(&self, name: &str) -> Option<String> {
        self.0.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(name.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, name: &str) {
        self.0.borrow_mut().remove(name);
    }

    fn names(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn report(&self, trouble: Trouble) {
        panic!("{trouble:?}");
    }
}

fn hour(date: &str, hour: i64) -> i64 {
    (date.parse::<Date>().unwrap().days_since_1970() * 24 + hour) * 3600
}

fn posted() -> Submission {
    Submission::from_json(include_str!("format-1/submission.json")).unwrap()
}

#[test]
fn an_entry_of_format_1_still_earns_its_score() {
    let Submission { name, entry } = posted();
    let (ending, kept) = Course::of(entry.contest).judge(&entry).unwrap();
    assert_eq!((name.as_str(), ending), ("Zoë", Ending { score: Some(SCORE), moves: 25 }));
    assert_eq!(Entry::from_json(include_str!("format-1/entry.json")), Ok(kept));
}

#[test]
fn what_a_device_stored_in_format_1_is_still_sent() {
    let device = Device::default();
    device.set("entrant", include_str!("format-1/entrant.json"));
    device.set("unsent/fruit/classic/2026-W52", include_str!("format-1/unsent.json"));
    let (entrant, Submission { name, entry }) = (Entrant::load(&device).unwrap(), posted());
    assert_eq!((entrant.key(), entrant.name(), entrant.posting), ("000102030405060708090a0b0c0d0e0f", &*name, true));
    assert_eq!(Unsent::contests(&device), [entry.contest]);
    assert_eq!(Unsent::of(&device, entry.contest), Some(Unsent { merit: SCORE, entry }));
}

#[test]
fn the_best_unassisted_game_waits_until_that_game_is_answered() {
    let (device, contest) = (Device::default(), posted().entry.contest);
    let [sent, better, worse, assisted] = [(-9, false), (-7, false), (-8, false), (-1, true)]
        .map(|(merit, assisted)| Unsent { merit, entry: Entry { assisted, ..posted().entry } });
    for game in [&sent, &better, &worse, &assisted] {
        game.queue(&device, hour("2026-12-25", 0));
    }
    sent.settle(&device);
    assert_eq!(Unsent::of(&device, contest).as_ref(), Some(&better));
    better.settle(&device);
    assert!(device.names().is_empty());
}

#[test]
fn a_game_waits_only_while_its_contest_takes_entries() {
    let (device, game, closes) =
        (Device::default(), Unsent { merit: 1, entry: posted().entry }, hour("2027-01-04", 12));
    game.queue(&device, closes);
    assert!(device.names().is_empty());
    game.queue(&device, closes - 1);
    Unsent::tidy(&device, closes - 1);
    assert_eq!(Unsent::contests(&device), [game.entry.contest]);
    Unsent::tidy(&device, closes);
    assert!(device.names().is_empty());
}

#[test]
fn only_dailies_and_modes_played_for_score_are_contests() {
    let names = |game| Contest::all(game, Date::FIRST).map(|contest| contest.to_string()).collect::<Vec<_>>();
    assert_eq!(names(GameId::Fruit), ["fruit/daily/2026-12-01", "fruit/classic/2026-W49", "fruit/rush/2026-W49"]);
    assert_eq!(names(GameId::Snow), ["snow/daily/2026-12-01"]);
    for bad in ["fruit/zen/2026-W49", "fruit/classic/2026-12-01", "fruit/daily/2026-W49", "chess/daily/2026-12-01", ""]
    {
        assert!(bad.parse::<Contest>().is_err(), "{bad}");
    }
}

#[test]
fn a_week_is_open_from_the_first_monday_anywhere_to_the_last_sunday_anywhere() {
    let week: Contest = "stars/timed/2026-W53".parse().unwrap();
    let (opens, ends) = (hour("2026-12-27", 10), hour("2027-01-04", 12));
    let phases = [opens - 1, opens, ends - 1, ends].map(|now| week.phase(now));
    assert_eq!(phases, [Phase::Coming, Phase::Open, Phase::Open, Phase::Late]);
    assert_eq!(week.shifted(1).unwrap().to_string(), "stars/timed/2027-W01");
    assert_eq!(week.shifted(-5), None);
}

#[test]
fn a_name_is_tidied_and_counted_in_characters() {
    let read = |text: &str| text.parse().map(|name: Name| name.as_str().to_owned());
    assert_eq!(read("  Ada \n\tL. "), Ok("Ada L.".to_owned()));
    assert_eq!(read(&"雪".repeat(24)), Ok("雪".repeat(24)));
    assert_eq!(read(&"a".repeat(25)), Err(BadName::TooLong));
    assert_eq!(read("a\u{1b}[2J"), Err(BadName::Hidden));
    assert_eq!(read("\u{fe0f}"), Err(BadName::Empty));
}
