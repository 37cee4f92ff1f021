//! Contests, results and refusals in the player's language.

use tilefair_levels::Preset;
use tilefair_runtime::contest::{BadName, Contest, Period, Reason};
use tilefair_text::{campaign, leaders as text};

use crate::{calendar, screens};

pub(super) fn mode(contest: Contest) -> String {
    let preset = Preset::find(contest.game(), contest.mode());
    preset.map_or(campaign::DAILY_TITLE.to_owned(), |preset| screens::preset_name(contest.game(), preset))
}

pub(super) fn period(contest: Contest) -> String {
    match contest.period() {
        Period::Day(date) => calendar::day_name(date),
        Period::Week(week) => text::week_of(calendar::day_name(week.first_day())),
    }
}

pub(super) fn bad_name(why: BadName) -> &'static str {
    match why {
        BadName::Empty => text::NAME_EMPTY,
        BadName::TooLong => text::NAME_TOO_LONG,
        BadName::Hidden => text::NAME_HIDDEN,
    }
}

pub(super) fn reason(reason: Reason) -> &'static str {
    use Reason::*;
    match reason {
        NameTaken => text::NAME_TAKEN,
        BadName => text::NAME_HIDDEN,
        NotFound => text::GONE,
        NotOpen => text::NOT_OPEN,
        Closed => text::CLOSED,
        NotOver => text::NOT_OVER,
        OtherLevel | NewerFormat => text::OTHER_VERSION,
        TooLarge => text::TOO_LONG,
        TooFast | Busy => text::BUSY,
        TooSlow | Unavailable => text::OUT_OF_REACH,
        Malformed | BadKey | Assisted | Illegal | Unfinished | Lost | Unknown => text::REFUSED,
    }
}
