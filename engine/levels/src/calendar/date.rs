//! Days of the Gregorian calendar, with no time and no zone.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A day of the years 1 to 9999, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(pub(super) time::Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    pub const ALL: [Weekday; 7] = {
        use Weekday::*;
        [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a date; a date looks like 2026-12-25")]
pub struct BadDate;

impl Date {
    /// The day of the first daily puzzle.
    pub const FIRST: Date = Date::new(2026, 12, 1).unwrap();
    const EARLIEST: Date = Date::new(1, 1, 1).unwrap();
    const LATEST: Date = Date::new(9999, 12, 31).unwrap();
    const JULIAN_DAY_OF_1970: i64 = 2_440_588;

    /// `None` for a day that the calendar does not have. Months and days count from 1.
    pub const fn new(year: i32, month: u32, day: u32) -> Option<Date> {
        if !matches!((year, month, day), (1..=9999, 1..=12, 1..=31)) {
            return None;
        }
        match time::Date::from_calendar_date(year, time::Month::January.nth_next(month as u8 - 1), day as u8) {
            Ok(date) => Some(Date(date)),
            Err(_) => None,
        }
    }

    /// A count beyond either end of the calendar gives that end.
    pub fn from_days_since_1970(days: i64) -> Date {
        let days = days.clamp(Date::EARLIEST.days_since_1970(), Date::LATEST.days_since_1970());
        time::Date::from_julian_day((days + Date::JULIAN_DAY_OF_1970) as i32).map_or(Date::LATEST, Date)
    }

    pub fn days_since_1970(self) -> i64 {
        i64::from(self.0.to_julian_day()) - Date::JULIAN_DAY_OF_1970
    }

    /// Stops at either end of the calendar.
    pub fn add_days(self, days: i64) -> Date {
        Date::from_days_since_1970(self.days_since_1970().saturating_add(days))
    }

    pub fn weekday(self) -> Weekday {
        Weekday::ALL[usize::from(self.0.weekday().number_days_from_monday())]
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    pub fn month(self) -> u32 {
        u8::from(self.0.month()).into()
    }

    pub fn day(self) -> u32 {
        self.0.day().into()
    }
}

/// A number of exactly so many digits, so that each date has one spelling.
pub(super) fn digits(text: &str, count: usize) -> Option<u32> {
    text.parse().ok().filter(|_| text.len() == count && !text.starts_with('+'))
}

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Date, BadDate> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Date::new(digits(year, 4)? as i32, digits(month, 2)?, digits(day, 2)?)
        };
        read().ok_or(BadDate)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

stored_as_text!(Date);
