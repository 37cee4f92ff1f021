//! The pieces in which a browser downloads the program and its levels.

use std::fmt;

use tilefair_core::GameId;
use tilefair_levels::built_campaign;

/// A part of the program has the name that the `lazy` attribute gives its functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// What a player's actions do, with storage and sound. The main module can only show a new player's first screen.
    Actions,
    /// A game's rules and view.
    Game(GameId),
    /// What a game's view needs only once a move is made. A game need not have this part.
    Animation(GameId),
    Bots(GameId),
    /// Running any game's jobs.
    Jobs,
    /// The screens and dialogs that a game in progress can do without.
    Menus,
    /// The parser of levels' text.
    Toml,
    /// Opening a shared link.
    Links,
    /// Opening files, our own and other programs'.
    Files,
    /// Comparing results, circles, ghosts and sync.
    Online,
    /// The screen of a game's review.
    Review,
    Studio,
    /// The index of a game's own campaign.
    Campaign(GameId),
    /// One page of its levels.
    Levels(GameId, usize),
}

impl Part {
    /// Such a part is named by its file's path, and the app is handed its bytes.
    pub fn is_data(self) -> bool {
        matches!(self, Part::Campaign(_) | Part::Levels(..))
    }

    /// All that running one game's jobs takes.
    pub fn for_jobs(game: GameId) -> [Part; 3] {
        [Part::Jobs, Part::Game(game), Part::Bots(game)]
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Part::Actions => out.write_str("actions"),
            Part::Game(game) => out.write_str(game.name()),
            Part::Animation(game) => write!(out, "{}_animation", game.name()),
            Part::Bots(game) => write!(out, "{}_bots", game.name()),
            Part::Jobs => out.write_str("jobs"),
            Part::Menus => out.write_str("menus"),
            Part::Toml => out.write_str("toml"),
            Part::Links => out.write_str("links"),
            Part::Files => out.write_str("files"),
            Part::Online => out.write_str("online"),
            Part::Review => out.write_str("review"),
            Part::Studio => out.write_str("studio"),
            Part::Campaign(game) => out.write_str(&built_campaign::index_path(game.name())),
            Part::Levels(game, page) => out.write_str(&built_campaign::page_path(game.name(), *page)),
        }
    }
}
