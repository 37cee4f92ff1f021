//! Contests and refusals in the player's language.

use tilefair_contest::{BadName, Contest, Period, Phase, Reason};
use tilefair_module::Games;

use crate::device::DateFormat;
use crate::text::{campaign, circles, leaders as text, sync};
use crate::words;

pub fn mode(games: Games, contest: Contest) -> String {
    let preset = games[contest.game()].info.preset(contest.mode());
    preset.map_or(campaign::daily_title().to_owned(), |preset| words::preset(games, preset))
}

pub fn period(dates: &dyn DateFormat, contest: Contest) -> String {
    match contest.period() {
        Period::Day(date) => dates.day(date),
        Period::Week(week) => text::week_of(dates.day(week.first_day())),
    }
}

/// For a leaderboard with nobody on it.
pub fn no_entries(phase: Phase) -> &'static str {
    if phase == Phase::Closed { text::closed() } else { text::nobody() }
}

pub(crate) fn bad_name(why: BadName) -> &'static str {
    match why {
        BadName::Empty => text::name_empty(),
        BadName::TooLong => text::name_too_long(),
        BadName::Hidden => text::name_hidden(),
    }
}

pub fn reason(reason: Reason) -> &'static str {
    use Reason::*;
    match reason {
        NameTaken => text::name_taken(),
        BadName => text::name_hidden(),
        NotFound => text::gone(),
        NotOpen => text::not_open(),
        Closed => text::closed(),
        NotOver => text::not_over(),
        OtherLevel | NewerFormat => text::other_version(),
        Outdated => text::outdated(),
        FasterThanHands => text::faster_than_hands(),
        NotFounder => circles::not_founder(),
        CircleFull => circles::full(),
        TooManyCircles => circles::too_many(),
        OverQuota => sync::over_quota(),
        TooLarge => text::too_long(),
        TooFast | Busy | Conflict => text::busy(),
        TooSlow | Unavailable => text::out_of_reach(),
        Malformed | BadKey | Assisted | Boosted | Illegal | Unfinished | Lost | Unknown => text::refused(),
    }
}
