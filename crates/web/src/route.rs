//! The app's addresses. They live in the fragment, so the site works from any folder of any file server.

use std::fmt;

use tilefair_core::Named;
use tilefair_games::GameId;
use tilefair_levels::Preset;

use crate::app::app;
use crate::dom::window;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// A game's start screen.
    Start(GameId),
    Play(GameId, Slot),
    /// The levels of the file that was last opened.
    Pack,
    Watch,
    #[cfg(feature = "studio")]
    Studio(crate::studio::Page),
}

/// Where a game in progress is kept. Each game has one for each way to play, so starting one never loses another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Preset(&'static str),
    Opened,
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Preset(id) => write!(out, "play/{id}"),
            Slot::Opened => out.write_str("opened"),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Route::Home => out.write_str("#/"),
            Route::Start(game) => write!(out, "#/{}", game.name()),
            Route::Play(game, slot) => write!(out, "#/{}/{slot}", game.name()),
            Route::Pack => out.write_str("#/pack"),
            Route::Watch => out.write_str("#/watch"),
            #[cfg(feature = "studio")]
            Route::Studio(page) => write!(out, "#/studio{page}"),
        }
    }
}

impl Route {
    /// The page's address. One that is not understood leads to the nearest that is.
    pub fn current() -> Route {
        let fragment = window().location().hash().unwrap_or_default();
        let parts: Vec<&str> = fragment.split(['#', '/']).filter(|part| !part.is_empty()).collect();
        match (parts.first().and_then(|name| GameId::from_name(name)), parts.as_slice()) {
            (Some(game), [_, "play", id]) => {
                Preset::find(game, id).map_or(Route::Start(game), |preset| Route::Play(game, Slot::Preset(preset.id)))
            }
            (Some(game), [_, "opened"]) => Route::Play(game, Slot::Opened),
            (Some(game), _) => Route::Start(game),
            (None, ["pack"]) => Route::Pack,
            (None, ["watch"]) => Route::Watch,
            #[cfg(feature = "studio")]
            (None, ["studio", rest @ ..]) => Route::Studio(crate::studio::Page::parse(rest)),
            (None, _) => Route::Home,
        }
    }

    /// Goes there, as a step that the back button undoes.
    pub fn go(self) {
        if self == Route::current() {
            app().run(|| app().arrive(self));
        } else {
            window().location().set_hash(&self.to_string()).ok();
        }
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
