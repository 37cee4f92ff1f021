//! Contests and names, and the entries that every later release must still judge.

use tilefair_contest::{BadName, Contest, ContestLevel, Entry, Name, Phase, RankedResult, Submission};
use tilefair_levels::calendar::Date;
use tilefair_registry::GAMES;
use tilefair_session::Stored;

/// That of the game in `format-1/`.
const SCORE: i64 = 4550;

fn hour(date: &str, hour: i64) -> i64 {
    (date.parse::<Date>().unwrap().days_since_1970() * 24 + hour) * 3600
}

fn posted() -> Submission {
    Submission::from_json(include_str!("../format-1/submission.json")).unwrap()
}

#[test]
fn an_entry_of_format_1_still_earns_its_score() {
    let Submission { name, entry } = posted();
    let (result, kept) =
        ContestLevel::new(Contest::parse(&entry.contest, GAMES).unwrap(), GAMES).judge(&entry).unwrap();
    assert_eq!((name.as_str(), result), ("Zoë", RankedResult { score: Some(SCORE), moves: 25 }));
    assert_eq!(Entry::from_json(include_str!("../format-1/entry.json")), Ok(kept));
}

#[test]
fn only_dailies_and_modes_played_for_score_are_contests() {
    let names = |game| {
        Contest::all(GAMES, GAMES.find(game).unwrap(), Date::FIRST)
            .map(|contest| contest.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(names("fruit"), ["fruit/daily/2026-12-01", "fruit/classic/2026-W49", "fruit/rush/2026-W49"]);
    assert_eq!(names("snow"), ["snow/daily/2026-12-01"]);
    for bad in ["fruit/zen/2026-W49", "fruit/classic/2026-12-01", "fruit/daily/2026-W49", "chess/daily/2026-12-01", ""]
    {
        assert!(Contest::parse(bad, GAMES).is_err(), "{bad}");
    }
}

#[test]
fn a_week_is_open_from_the_first_monday_anywhere_to_the_last_sunday_anywhere() {
    let week = Contest::parse("stars/timed/2026-W53", GAMES).unwrap();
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
