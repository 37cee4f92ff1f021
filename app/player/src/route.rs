//! The app's addresses. They live in the fragment, so the site works from any folder of any file server.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tilefair_contest::Contest;
use tilefair_core::GameId;
use tilefair_levels::Purpose;
use tilefair_levels::calendar::{Date, Week};
use tilefair_module::Games;
use tilefair_session::Link;

/// What JavaScript's `encodeURIComponent` escapes. The names of saves hold ids in this spelling.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// A game's map, as is `Map` with that game's campaign.
    Start(GameId),
    Play(GameId, Slot),
    Map(CampaignId),
    /// A game's dailies and weekly boards.
    Days(GameId),
    Leaderboard(Contest),
    HowToPlay(GameId),
    /// Of the game that this tab was last asked to review.
    Review(GameId),
    /// The page that says what "fair" means. The fairground is on Home.
    Fairness,
    Records,
    /// The dailies, the streak and the missions.
    Today,
    /// The levels of an opened file that is no campaign.
    Levels,
    /// With the whole fragment.
    Link(String),
    Watch,
    /// A page of circles or of sync, with what follows `#/`.
    Online(String),
    /// With what follows `#/studio`: nothing, or parts that each start with a slash.
    Studio(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CampaignId {
    Game(GameId),
    /// The one that this site's maker added.
    Own,
    /// The pack that was last opened in this tab.
    Opened,
}

/// Where a game in progress is kept. Each game has one for each way to play, so starting one never loses another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Preset(&'static str),
    /// With the level's id.
    Level(CampaignId, String),
    Daily(Date),
    Weekly(&'static str, Week),
    Opened,
    Shared,
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Preset(id) => write!(out, "play/{id}"),
            Slot::Level(campaign, id) => {
                let kind = match campaign {
                    CampaignId::Game(_) => "level",
                    CampaignId::Own => "own",
                    CampaignId::Opened => "pack",
                };
                write!(out, "{kind}/{}", utf8_percent_encode(id, ESCAPED))
            }
            Slot::Daily(date) => write!(out, "daily/{date}"),
            Slot::Weekly(preset, week) => write!(out, "weekly/{preset}/{week}"),
            Slot::Opened => out.write_str("opened"),
            Slot::Shared => out.write_str("shared"),
        }
    }
}

impl Slot {
    fn parse(games: Games, game: GameId, parts: &[&str]) -> Option<Slot> {
        let level = |campaign, id: &str| Some(Slot::Level(campaign, percent_decode_str(id).decode_utf8().ok()?.into()));
        match parts {
            ["play", id] => Some(Slot::Preset(games[game].info.preset(id)?.id)),
            ["level", id] => level(CampaignId::Game(game), id),
            ["own", id] => level(CampaignId::Own, id),
            ["pack", id] => level(CampaignId::Opened, id),
            ["daily", date] => Some(Slot::Daily(date.parse().ok()?)),
            ["weekly", id, week] => {
                let preset = games[game].info.preset(id).filter(|preset| preset.purpose == Purpose::Score)?;
                Some(Slot::Weekly(preset.id, week.parse().ok()?))
            }
            ["opened"] => Some(Slot::Opened),
            ["shared"] => Some(Slot::Shared),
            _ => None,
        }
    }

    /// Its name among saves, and in its address.
    pub fn place(&self, game: GameId) -> String {
        format!("{}/{self}", game.name())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Route::Home => out.write_str("#/"),
            Route::Start(game) => write!(out, "#/{}", game.name()),
            Route::Play(game, slot) => write!(out, "#/{}", slot.place(*game)),
            Route::Map(CampaignId::Game(game)) => write!(out, "#/{}/map", game.name()),
            Route::Map(CampaignId::Own) => out.write_str("#/own"),
            Route::Map(CampaignId::Opened) => out.write_str("#/pack"),
            Route::Days(game) => write!(out, "#/{}/daily", game.name()),
            Route::Leaderboard(contest) => write!(out, "#/{contest}/leaders"),
            Route::Review(game) => write!(out, "#/{}/review", game.name()),
            Route::HowToPlay(game) => write!(out, "#/{}/help", game.name()),
            Route::Fairness => out.write_str("#/fair"),
            Route::Records => out.write_str("#/records"),
            Route::Today => out.write_str("#/today"),
            Route::Levels => out.write_str("#/levels"),
            Route::Link(fragment) => out.write_str(fragment),
            Route::Watch => out.write_str("#/watch"),
            Route::Online(path) => write!(out, "#/{path}"),
            Route::Studio(path) => write!(out, "#/studio{path}"),
        }
    }
}

impl Route {
    /// A fragment that is not understood leads to the nearest that is.
    pub fn parse(fragment: &str, games: Games) -> Route {
        if fragment.starts_with(Link::PREFIX) {
            return Route::Link(fragment.to_owned());
        }
        let parts: Vec<&str> = fragment.split(['#', '/']).filter(|part| !part.is_empty()).collect();
        match (parts.first().and_then(|name| games.find(name)), parts.as_slice()) {
            (Some(game), [_, "map"]) => Route::Map(CampaignId::Game(game)),
            (Some(game), [_, "daily"]) => Route::Days(game),
            (Some(game), [contest @ .., "leaders"]) if contest.len() == 3 => {
                Contest::parse(&contest.join("/"), games).map_or(Route::Days(game), Route::Leaderboard)
            }
            (Some(game), [_, "review"]) => Route::Review(game),
            (Some(game), [_, "help"]) => Route::HowToPlay(game),
            (Some(game), [_, rest @ ..]) => {
                Slot::parse(games, game, rest).map_or(Route::Start(game), |slot| Route::Play(game, slot))
            }
            (_, ["own"]) => Route::Map(CampaignId::Own),
            (_, ["pack"]) => Route::Map(CampaignId::Opened),
            (_, ["fair"]) => Route::Fairness,
            (_, ["records"]) => Route::Records,
            (_, ["today"]) => Route::Today,
            (_, ["levels"]) => Route::Levels,
            (_, ["watch"]) => Route::Watch,
            (_, ["circles" | "sync", ..]) => Route::Online(parts.join("/")),
            (_, ["studio", rest @ ..]) => Route::Studio(rest.iter().flat_map(|part| ["/", part]).collect()),
            _ => Route::Home,
        }
    }

    pub fn circles() -> Route {
        Route::Online("circles".to_owned())
    }

    pub fn sync() -> Route {
        Route::Online("sync".to_owned())
    }

    /// The game whose world it is in.
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Route::Start(game) | Route::Play(game, _) | Route::Days(game) | Route::HowToPlay(game) => Some(game),
            Route::Map(CampaignId::Game(game)) | Route::Review(game) => Some(game),
            Route::Leaderboard(contest) => Some(contest.game()),
            _ => None,
        }
    }

    /// Whether it is between games, where a reload costs the player nothing.
    pub fn is_menu(&self) -> bool {
        matches!(
            self,
            Route::Home
                | Route::Start(_)
                | Route::Map(_)
                | Route::Days(_)
                | Route::Fairness
                | Route::Records
                | Route::Today
        )
    }
}
