//! The one streak, which any game's daily keeps alive if it is done on its day. Each week forgives one missed day.

use tilefair_levels::calendar::{Date, Week};

use crate::progress::Progress;
use crate::text::today as text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The days on which it was kept. A forgiven day adds nothing.
    pub days: usize,
    pub is_kept_today: bool,
    /// This week's, from Monday.
    pub week: [StreakDay; 7],
    /// Whether this week has forgiven a day already.
    pub has_forgiven: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StreakDay {
    Kept,
    /// Missed, or taken by travel, at no cost.
    Forgiven,
    /// Today, a day to come, or one that was missed outside a streak or ended it.
    #[default]
    Empty,
}

impl Streak {
    /// Today's daily may be still to do, and after a journey west the latest may be dated after today.
    pub fn of(progress: &Progress, today: Date) -> Streak {
        let (mut streak, this_week) = (Streak::default(), Week::of(today));
        let mut week = streak.week;
        let mut mark = |date: Date, day| {
            if Week::of(date) == this_week {
                week[date.weekday() as usize] = day;
            }
        };
        let mut kept = progress.days_with_a_daily();
        kept.retain(|&date| date <= today.add_days(MOST_DATES_APART));
        let mut last_forgiven = None;
        for (place, &date) in kept.iter().enumerate() {
            streak.days += 1;
            mark(date, StreakDay::Kept);
            let next = kept.get(place + 1).map_or(today, |&next| next.min(today));
            for missed in (1..).map(|days| date.add_days(days)).take_while(|&missed| missed < next) {
                if !progress.is_excused(missed) && last_forgiven.replace(Week::of(missed)) == Some(Week::of(missed)) {
                    // A new streak starts with its week's forgiveness unspent.
                    (streak.days, last_forgiven) = (0, None);
                    break;
                }
                mark(missed, StreakDay::Forgiven);
            }
        }
        Streak { is_kept_today: kept.contains(&today), week, has_forgiven: last_forgiven == Some(this_week), ..streak }
    }

    /// One sentence on where it stands, and on what would keep it.
    pub fn advice(self) -> &'static str {
        match (self.is_kept_today, self.has_forgiven) {
            _ if self.days == 0 => text::streak_start(),
            (true, false) => text::streak_kept(),
            (true, true) => text::streak_kept_forgiven(),
            (false, false) => text::streak_keep(),
            (false, true) => text::streak_last_chance(),
        }
    }
}

/// Time zones span 26 hours.
const MOST_DATES_APART: i64 = 2;
