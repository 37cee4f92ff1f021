//! Which files of the catalogue a maker's site has.

use tilefair_core::GameId;

use crate::slots::Slots;

/// The catalogue's files for screens that a maker's site does not have.
const UNSHOWN: [&str; 12] = [
    "achievements",
    "circles",
    "fairground",
    "fairness",
    "home",
    "leaders",
    "records",
    "review_screen",
    "rewards",
    "standing",
    "sync",
    "today",
];
/// What follows a game's name in the names of its own files that are shown. Hints give their reasons from the second.
const GAME_FILES: [&str; 2] = ["", "_review"];

pub(crate) fn is_shown_text(file: &str, slots: &Slots, games: &[GameId]) -> bool {
    let is_shown = |owner: GameId| games.contains(&owner) && GAME_FILES.contains(&&file[owner.name().len()..]);
    let owner = slots.games.iter().map(|game| game.game).find(|game| game.name() == owner_of(file));
    owner.map_or(!UNSHOWN.contains(&file), is_shown)
}

pub(crate) fn owner_of(file: &str) -> &str {
    file.split('_').next().unwrap_or(file)
}
