//! The puzzles that are ranked, and when each is open.

use std::fmt;

use serde::{Deserialize, Serialize};
use tilefair_core::{Fault, GameId};
use tilefair_levels::calendar::{Date, Week};
use tilefair_levels::{Level, Preset, Purpose};
use tilefair_module::Games;
use tilefair_session::Origin;

/// Seconds since 1970 began in UTC.
pub type Seconds = i64;

const HOUR: Seconds = 3600;
const DAY: Seconds = 24 * HOUR;
/// A day starts first at UTC+14, and ends last at UTC−12.
const EARLIEST_ZONE: Seconds = 14 * HOUR;
const LATEST_ZONE: Seconds = 12 * HOUR;
/// How long a game that was played offline has to reach the server.
const GRACE: Seconds = 7 * DAY;
const DAILY: Mode = "daily";

/// `daily`, or a preset's id.
type Mode = &'static str;

/// One puzzle that everyone plays, written `GAME/daily/2026-12-25` or `GAME/PRESET/2026-W52`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contest {
    game: GameId,
    mode: Mode,
    period: Period,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Period {
    Day(Date),
    Week(Week),
}

/// Where a contest stands at a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Its first day has begun nowhere.
    Coming,
    /// It is that day, or that week, somewhere.
    Open,
    /// It is over everywhere, so entries can be watched. Those that still arrive are marked as late.
    Late,
    Closed,
}

impl Contest {
    pub fn daily(game: GameId, date: Date) -> Contest {
        Contest { game, mode: DAILY, period: Period::Day(date) }
    }

    /// `None` unless the preset is played for score.
    pub fn weekly(preset: &Preset, week: Week) -> Option<Contest> {
        (preset.purpose == Purpose::Score).then_some(Contest {
            game: preset.game(),
            mode: preset.id,
            period: Period::Week(week),
        })
    }

    /// The contest that a game counts towards, if any.
    pub fn of(games: Games, game: GameId, origin: &Origin) -> Option<Contest> {
        match origin {
            Origin::Daily { date } => Some(Contest::daily(game, *date)),
            Origin::Weekly { preset, week } => Contest::weekly(games[game].info.preset(preset)?, *week),
            _ => None,
        }
    }

    /// A game's contests on a date: its daily, then its weeklies.
    pub fn all(games: Games, game: GameId, date: Date) -> impl Iterator<Item = Contest> {
        let weeklies =
            games[game].info.presets.iter().filter_map(move |preset| Contest::weekly(preset, Week::of(date)));
        [Contest::daily(game, date)].into_iter().chain(weeklies)
    }

    /// Every contest that is open, or that takes late entries.
    pub fn taking_entries(games: Games, now: Seconds) -> impl Iterator<Item = Contest> {
        let latest_date = Date::from_days_since_1970((now + EARLIEST_ZONE).div_euclid(DAY));
        let and_earlier = move |latest: Contest| {
            (0..).map_while(move |back| latest.shifted(-back)).take_while(move |it| it.phase(now) != Phase::Closed)
        };
        games.ids().flat_map(move |game| Contest::all(games, game, latest_date)).flat_map(and_earlier)
    }

    pub fn game(self) -> GameId {
        self.game
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn period(self) -> Period {
        self.period
    }

    /// The same contest so many days or weeks later. `None` before there were any.
    pub fn shifted(self, periods: i64) -> Option<Contest> {
        let period = match self.period {
            Period::Day(date) => Period::Day(date.add_days(periods)),
            Period::Week(week) => Period::Week(Week::of(week.first_day().add_days(periods.saturating_mul(7)))),
        };
        (period.last_day() >= Date::FIRST).then_some(Contest { period, ..self })
    }

    pub fn phase(self, now: Seconds) -> Phase {
        let opens = self.period.first_day().days_since_1970() * DAY - EARLIEST_ZONE;
        let ends = (self.period.last_day().days_since_1970() + 1) * DAY + LATEST_ZONE;
        let ahead = [(opens, Phase::Coming), (ends, Phase::Open), (ends + GRACE, Phase::Late)];
        ahead.into_iter().find(|&(until, _)| now < until).map_or(Phase::Closed, |(_, phase)| phase)
    }

    /// Builds its level, which for a daily takes a search.
    pub fn level(self, games: Games) -> Level {
        match (self.period, games[self.game].info.preset(self.mode)) {
            (Period::Week(week), Some(preset)) => preset.weekly(&games, week),
            (period, _) => games.daily(self.game, period.first_day()),
        }
    }
}

impl Period {
    pub fn first_day(self) -> Date {
        match self {
            Period::Day(date) => date,
            Period::Week(week) => week.first_day(),
        }
    }

    pub fn last_day(self) -> Date {
        match self {
            Period::Day(date) => date,
            Period::Week(week) => week.last_day(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no leaderboard {}; one looks like GAME/daily/2026-12-25 or GAME/MODE/2026-W52", Fault::quote(.0))]
pub struct NoSuchContest(String);

impl Contest {
    pub fn parse(text: &str, games: Games) -> Result<Contest, NoSuchContest> {
        let read = || {
            let (game, rest) = text.split_once('/')?;
            let game = games.find(game)?;
            match rest.split_once('/')? {
                (DAILY, date) => Some(Contest::daily(game, date.parse().ok()?)),
                (preset, week) => Contest::weekly(games[game].info.preset(preset)?, week.parse().ok()?),
            }
        };
        read().ok_or_else(|| NoSuchContest(text.to_owned()))
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}/{}", self.game.name(), self.mode, self.period)
    }
}

impl fmt::Display for Period {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Period::Day(date) => date.fmt(out),
            Period::Week(week) => week.fmt(out),
        }
    }
}
