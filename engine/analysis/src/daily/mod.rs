//! The first recipe for dailies. **Frozen:** recorded hashes pin every level that it makes.
//!
//! It rests on the first revision of each game's rules and generators, and has a player of its own for each game, so
//! that the bots can go on being tuned. Only Snow asks a solver, for a par that is a fact of the board.

mod blocks;
mod bubbles;
mod fruit;
mod snow;
mod stars;
mod verify;

use tilefair_core::{Chance, Keys, Named, Seed};
use tilefair_games::GameId;

use super::Weekday;
use crate::Level;

/// How many boards are tried before the fallback is given.
const DRAFTS: u32 = 12;

/// What a game's part of the recipe is given to make one board.
struct Draft {
    day: Weekday,
    /// The game, the revision and the seed.
    keys: Keys,
    dice: Chance,
    /// How many of the player's 100 runs the limit should let win. The week grows harder.
    wins_wanted: usize,
}

impl Draft {
    fn new(game: GameId, seed: &str, day: Weekday) -> Draft {
        let mut keys = Keys::default();
        keys.put("game", game.name());
        keys.put("rules", 1_u32);
        keys.put("seed", seed);
        let dice = Chance::for_setup(&Seed::new(format!("{seed}/draft")));
        Draft { day, keys, dice, wins_wanted: [85, 78, 70, 62, 54, 46, 38][day as usize] }
    }

    /// The level that the keys make as they stand.
    fn level(&self) -> Option<Level> {
        Level::from_keys(self.keys.clone()).ok()
    }
}

pub(super) fn level(game: GameId, id: &str, day: Weekday) -> Level {
    let (make, fallback): (fn(Draft) -> Option<Level>, _) = match game {
        GameId::Stars => (stars::make, include_str!("fallback/stars.toml")),
        GameId::Fruit => (fruit::make, include_str!("fallback/fruit.toml")),
        GameId::Blocks => (blocks::make, include_str!("fallback/blocks.toml")),
        GameId::Bubbles => (bubbles::make, include_str!("fallback/bubbles.toml")),
        GameId::Snow => (snow::make, include_str!("fallback/snow.toml")),
    };
    let verified = (0..DRAFTS).find_map(|number| make(Draft::new(game, &format!("{id}/{number}"), day)));
    verified.unwrap_or_else(|| Level::parse(fallback).expect("the tests check every fallback"))
}
