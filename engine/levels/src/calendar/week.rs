//! Weeks, as ISO 8601 numbers them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::date::digits;
use super::{Date, Weekday};

/// A Monday to a Sunday, written `2026-W52`. It belongs to the year that has its Thursday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Week {
    monday: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a week; a week looks like 2026-W52")]
pub struct BadWeek;

impl Week {
    pub fn of(date: Date) -> Week {
        Week { monday: date.add_days(-(date.weekday() as i64)) }
    }

    pub fn first_day(self) -> Date {
        self.monday
    }

    pub fn last_day(self) -> Date {
        self.monday.add_days(Weekday::Sunday as i64)
    }

    pub fn year(self) -> i32 {
        self.monday.0.to_iso_week_date().0
    }

    /// From 1 to 53.
    pub fn number(self) -> u32 {
        self.monday.0.iso_week().into()
    }
}

impl FromStr for Week {
    type Err = BadWeek;

    fn from_str(text: &str) -> Result<Week, BadWeek> {
        let read = || {
            let (year, number) = text.split_once("-W")?;
            let (year, number) = (digits(year, 4).filter(|&year| year > 0)? as i32, digits(number, 2)? as u8);
            Some(Week { monday: Date(time::Date::from_iso_week_date(year, number, time::Weekday::Monday).ok()?) })
        };
        read().ok_or(BadWeek)
    }
}

impl fmt::Display for Week {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-W{:02}", self.year(), self.number())
    }
}

stored_as_text!(Week);
