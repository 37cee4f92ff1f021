//! Dates and ISO weeks.

use tilefair_levels::calendar::{Date, Week, Weekday};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn known_days_have_their_number_and_weekday() {
    for (text, days, weekday) in [
        ("0001-01-01", -719_162, Weekday::Monday),
        ("1969-12-31", -1, Weekday::Wednesday),
        ("2000-02-29", 11_016, Weekday::Tuesday),
        ("2026-12-25", 20_812, Weekday::Friday),
        ("9999-12-31", 2_932_896, Weekday::Friday),
    ] {
        assert_eq!((date(text).days_since_1970(), date(text).weekday()), (days, weekday));
        assert_eq!(Date::from_days_since_1970(days).to_string(), text);
    }
    assert_eq!(Date::FIRST, date("2026-12-01"));
}

#[test]
fn each_day_of_four_centuries_follows_the_last_and_reads_back_with_its_week() {
    let days = (1900..2300).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let days = days.flat_map(|(year, month)| (1..=31).filter_map(move |day| Date::new(year, month, day)));
    let mut expected = date("1900-01-01");
    for day in days {
        assert_eq!((day, date(&day.to_string())), (expected, expected));
        let week = Week::of(day);
        assert!((week.first_day()..=week.last_day()).contains(&day) && week.to_string().parse() == Ok(week));
        expected = day.add_days(1);
    }
    assert_eq!(expected, date("2300-01-01"));
}

#[test]
fn text_that_is_no_day_or_week_is_refused() {
    for text in ["", "2026-02-29", "2100-02-29", "2026-13-01", "2026-1-01", "2026-+1-01", "0000-01-01", "2026-01-01 "] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
    for text in ["", "2026-W00", "2025-W53", "2026-W54", "2026-W5", "2026-52", "9999-W99", "0001-W00"] {
        assert!(text.parse::<Week>().is_err(), "{text}");
    }
}

#[test]
fn counting_days_stops_at_the_ends_of_the_calendar() {
    assert_eq!([i64::MIN, i64::MAX].map(|days| Date::FIRST.add_days(days)), ["0001-01-01", "9999-12-31"].map(date));
}

#[test]
fn a_week_belongs_to_the_year_of_its_thursday() {
    let weeks = ["2026-12-25", "2027-01-03", "2027-01-04", "2024-12-30"].map(|day| Week::of(date(day)).to_string());
    assert_eq!(weeks, ["2026-W52", "2026-W53", "2027-W01", "2025-W01"]);
}

#[test]
fn days_and_weeks_are_stored_as_their_text() {
    let (pair, json) = ((Date::FIRST, Week::of(Date::FIRST)), r#"["2026-12-01","2026-W49"]"#);
    assert_eq!(serde_json::to_string(&pair).unwrap(), json);
    assert_eq!(serde_json::from_str::<(Date, Week)>(json).unwrap(), pair);
    assert!(serde_json::from_str::<Date>(r#""2026-12-32""#).is_err());
}
