//! Days of the Gregorian calendar, with no time and no zone.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A day of the years 1 to 9999, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date {
    days_since_1970: i32,
}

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
    const EARLIEST: i32 = new_year(1);
    const LATEST: i32 = new_year(10_000) - 1;

    /// `None` for a day that the calendar does not have. Months and days count from 1.
    pub const fn new(year: i32, month: u32, day: u32) -> Option<Date> {
        if year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > month_length(year, month) {
            return None;
        }
        Some(Date { days_since_1970: new_year(year) + (days_before(year, month) + day) as i32 - 1 })
    }

    /// A count beyond either end of the calendar gives that end.
    pub fn from_days_since_1970(days: i64) -> Date {
        Date { days_since_1970: days.clamp(Date::EARLIEST.into(), Date::LATEST.into()) as i32 }
    }

    pub fn days_since_1970(self) -> i64 {
        self.days_since_1970.into()
    }

    /// Stops at either end of the calendar.
    pub fn add_days(self, days: i64) -> Date {
        Date::from_days_since_1970(self.days_since_1970().saturating_add(days))
    }

    pub fn weekday(self) -> Weekday {
        Weekday::ALL[(self.days_since_1970 + Weekday::Thursday as i32).rem_euclid(7) as usize]
    }

    pub fn year(self) -> i32 {
        const DAYS_IN_400_YEARS: i32 = 146_097;
        let at_most = (self.days_since_1970 - Date::EARLIEST) * 400 / DAYS_IN_400_YEARS + 2;
        (1..=at_most).rfind(|&year| new_year(year) <= self.days_since_1970).unwrap_or(1)
    }

    pub fn month(self) -> u32 {
        let (year, days) = (self.year(), self.days_into_year());
        (1..=12).rfind(|&month| days_before(year, month) <= days).unwrap_or(1)
    }

    pub fn day(self) -> u32 {
        self.days_into_year() - days_before(self.year(), self.month()) + 1
    }

    pub(super) fn days_into_year(self) -> u32 {
        (self.days_since_1970 - new_year(self.year())) as u32
    }
}

/// The days from 1970 to a year's first.
const fn new_year(year: i32) -> i32 {
    const DAYS_BEFORE_1970: i32 = 719_162;
    let past = year - 1;
    past * 365 + past / 4 - past / 100 + past / 400 - DAYS_BEFORE_1970
}

const fn month_length(year: i32, month: u32) -> u32 {
    match month {
        2 => (new_year(year + 1) - new_year(year)) as u32 - 365 + 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

const fn days_before(year: i32, month: u32) -> u32 {
    if month == 1 { 0 } else { days_before(year, month - 1) + month_length(year, month - 1) }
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
