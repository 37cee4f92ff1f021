//! The player's own date, and dates in words.

use tilefair_levels::daily::Date;
use tilefair_text::campaign as text;

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as i32, now.get_month() + 1, now.get_date()).unwrap_or(Date::FIRST)
}

pub fn month_name(date: Date) -> &'static str {
    text::MONTHS[date.month() as usize - 1]
}

pub fn day_name(date: Date) -> String {
    text::day_of(date.day(), month_name(date))
}
