//! Which of our files a maker's site starts from. It is a list of what goes in, so whatever the app gains stays out.

use tilefair_core::GameId;
use tilefair_levels::Pack;
use tilefair_text::{ENGLISH, LANGUAGES, catalogue_path, first_screen_path};

use crate::slots::Slots;

const FILES: [&str; 27] = [
    "app.css",
    "app.js",
    "art/fx.svg",
    "art/ui.svg",
    "downloads.js",
    "first-screen.js",
    "focus-navigation.js",
    "fredoka-accents.woff2",
    "fredoka-licence.txt",
    "fredoka-whole.woff2",
    "fredoka.woff2",
    "gamepad-actions.js",
    "gamepad.js",
    "index.html",
    "licences.txt",
    "menus.css",
    "offline.js",
    "painter-worker.js",
    "painter.js",
    "server.json",
    "site-id.js",
    "standalone.css",
    "standalone.js",
    "tilefair.js",
    "tilefair_bg.wasm",
    "updates.js",
    "worker.js",
];

/// How the names begin of what any pack's map is drawn with.
const MAP_ART: [&str; 4] = ["chapters/firework.", "chapters/gate-", "chapters/park-", "chapters/stop-"];

/// Those of the program, besides each game's own. The player's `standalone::has_part` must agree.
const PARTS: [&str; 4] = ["actions", "jobs", "menus", "toml"];
/// What follows a game's name in the names of its own.
const GAME_PARTS: [&str; 3] = ["", "_animation", "_bots"];

pub fn is_carried(name: &str, slots: &Slots, pack: &Pack) -> bool {
    let is_used = |game: &GameId| pack.levels.iter().any(|level| level.game() == *game);
    let games: Vec<GameId> = slots.games.iter().map(|game| game.game).filter(is_used).collect();
    let within = |folder: &str, extension: &str| name.strip_prefix(folder)?.strip_suffix(extension);
    let mut own = slots.games.iter().filter(|game| games.contains(&game.game));
    if let Some(part) = within("parts/", ".wasm") {
        let is_of = |game: &GameId| part.strip_prefix(game.name()).is_some_and(|rest| GAME_PARTS.contains(&rest));
        PARTS.contains(&part) || games.iter().any(is_of)
    } else if let Some(backdrop) = within("worlds/", ".svg") {
        own.any(|game| game.backdrops.iter().any(|name| name == backdrop))
    } else {
        FILES.contains(&name)
            || MAP_ART.iter().any(|start| name.starts_with(start))
            || is_of_spoken_language(name, pack)
            || games.iter().any(|game| within("art/", ".svg") == Some(game.name()))
    }
}

/// A site speaks English, and each language that its pack has translations for.
fn is_of_spoken_language(name: &str, pack: &Pack) -> bool {
    let is_own = |tag: &&str| name == catalogue_path(tag, false) || name == first_screen_path(tag);
    let language = LANGUAGES.iter().map(|language| language.tag).find(is_own);
    language.is_some_and(|tag| tag == ENGLISH.tag || pack.translations.has_language(tag))
}
