//! The app's addresses. They live in the fragment, so the site works from any folder of any file server.

use std::fmt;

use tilefair_core::Named;
use tilefair_games::GameId;
use tilefair_levels::daily::{Date, Week};
use tilefair_levels::{Preset, Purpose};
use tilefair_runtime::Link;
use tilefair_runtime::contest::Contest;
use wasm_bindgen::JsValue;

use crate::app::app;
use crate::dom::window;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// A game's start screen.
    Start(GameId),
    Play(GameId, Slot),
    Map(Trail),
    /// A game's dailies and weekly boards.
    Days(GameId),
    Leaders(Contest),
    Help(GameId),
    Fair,
    Records,
    /// The levels of an opened file that is no campaign.
    Levels,
    /// With the whole fragment.
    Link(String),
    Watch,
    #[cfg(feature = "studio")]
    Studio(crate::studio::Page),
}

/// Which campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trail {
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
    Level(Trail, String),
    Daily(Date),
    Weekly(&'static str, Week),
    Opened,
    Shared,
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Preset(id) => write!(out, "play/{id}"),
            Slot::Level(trail, id) => {
                let kind = match trail {
                    Trail::Game(_) => "level",
                    Trail::Own => "own",
                    Trail::Opened => "pack",
                };
                write!(out, "{kind}/{}", String::from(js_sys::encode_uri_component(id)))
            }
            Slot::Daily(date) => write!(out, "daily/{date}"),
            Slot::Weekly(preset, week) => write!(out, "weekly/{preset}/{week}"),
            Slot::Opened => out.write_str("opened"),
            Slot::Shared => out.write_str("shared"),
        }
    }
}

impl Slot {
    pub fn parse(game: GameId, parts: &[&str]) -> Option<Slot> {
        let level = |trail, id: &str| Some(Slot::Level(trail, js_sys::decode_uri_component(id).ok()?.into()));
        match parts {
            ["play", id] => Some(Slot::Preset(Preset::find(game, id)?.id)),
            ["level", id] => level(Trail::Game(game), id),
            ["own", id] => level(Trail::Own, id),
            ["pack", id] => level(Trail::Opened, id),
            ["daily", date] => Some(Slot::Daily(date.parse().ok()?)),
            ["weekly", id, week] => {
                let preset = Preset::find(game, id).filter(|preset| preset.purpose == Purpose::Score)?;
                Some(Slot::Weekly(preset.id, week.parse().ok()?))
            }
            ["opened"] => Some(Slot::Opened),
            ["shared"] => Some(Slot::Shared),
            _ => None,
        }
    }

    /// Its name on the shelves.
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
            Route::Map(Trail::Game(game)) => write!(out, "#/{}/map", game.name()),
            Route::Map(Trail::Own) => out.write_str("#/own"),
            Route::Map(Trail::Opened) => out.write_str("#/pack"),
            Route::Days(game) => write!(out, "#/{}/daily", game.name()),
            Route::Leaders(contest) => write!(out, "#/{contest}/leaders"),
            Route::Help(game) => write!(out, "#/{}/help", game.name()),
            Route::Fair => out.write_str("#/fair"),
            Route::Records => out.write_str("#/records"),
            Route::Levels => out.write_str("#/levels"),
            Route::Link(fragment) => out.write_str(fragment),
            Route::Watch => out.write_str("#/watch"),
            #[cfg(feature = "studio")]
            Route::Studio(page) => write!(out, "#/studio{page}"),
        }
    }
}

impl Route {
    /// The page's address.
    pub fn current() -> Route {
        Route::parse(&window().location().hash().unwrap_or_default())
    }

    /// A fragment that is not understood leads to the nearest that is.
    pub fn parse(fragment: &str) -> Route {
        if fragment.starts_with(Link::PREFIX) {
            return Route::Link(fragment.to_owned());
        }
        let parts: Vec<&str> = fragment.split(['#', '/']).filter(|part| !part.is_empty()).collect();
        match (parts.first().and_then(|name| GameId::from_name(name)), parts.as_slice()) {
            (Some(game), [_, "map"]) => Route::Map(Trail::Game(game)),
            (Some(game), [_, "daily"]) => Route::Days(game),
            (Some(game), [contest @ .., "leaders"]) if contest.len() == 3 => {
                contest.join("/").parse().map_or(Route::Days(game), Route::Leaders)
            }
            (Some(game), [_, "help"]) => Route::Help(game),
            (Some(game), [_, rest @ ..]) => {
                Slot::parse(game, rest).map_or(Route::Start(game), |slot| Route::Play(game, slot))
            }
            (_, ["own"]) => Route::Map(Trail::Own),
            (_, ["pack"]) => Route::Map(Trail::Opened),
            (_, ["fair"]) => Route::Fair,
            (_, ["records"]) => Route::Records,
            (_, ["levels"]) => Route::Levels,
            (_, ["watch"]) => Route::Watch,
            #[cfg(feature = "studio")]
            (_, ["studio", rest @ ..]) => Route::Studio(crate::studio::Page::parse(rest)),
            _ => Route::Home,
        }
    }

    /// The game whose world it is in.
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Route::Start(game) | Route::Play(game, _) | Route::Days(game) | Route::Help(game) => Some(game),
            Route::Map(Trail::Game(game)) => Some(game),
            Route::Leaders(contest) => Some(contest.game()),
            _ => None,
        }
    }

    /// Whether it is between games, where a reload costs the player nothing.
    pub fn is_menu(&self) -> bool {
        matches!(self, Route::Home | Route::Start(_) | Route::Map(_) | Route::Days(_) | Route::Fair | Route::Records)
    }

    /// Goes there, as a step that the back button undoes.
    pub fn go(self) {
        if self == Route::current() {
            app().run(|| app().arrive(self));
        } else {
            window().location().set_hash(&self.to_string()).ok();
        }
    }

    /// As [`Route::replace`], but the screen has changed by the time that it returns.
    pub fn replace_now(self) {
        let address = self.to_string();
        window().history().and_then(|past| past.replace_state_with_url(&JsValue::NULL, "", Some(&address))).ok();
        app().run(|| app().arrive(self));
    }

    /// Goes there in place of the present step.
    pub fn replace(self) {
        if self == Route::current() {
            self.go();
        } else {
            window().location().replace(&self.to_string()).ok();
        }
    }
}
