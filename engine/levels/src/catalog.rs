//! How level files find their game, without this crate knowing any.

use tilefair_core::{Chance, Fault, Game, GameId, Keys, Mechanic, Revision, Seed, Setup};

use crate::encoding::mend_line_ends;
use crate::toml_read;

/// The games that a level may name.
pub trait Catalog {
    fn game_ids(&self) -> Vec<GameId>;
    /// `game` is one of [`Catalog::game_ids`].
    fn reader(&self, game: GameId) -> LevelReader;
}

/// One game's [`Setup`], with its type erased.
#[derive(Clone, Copy, Debug)]
pub struct LevelReader {
    pub game: GameId,
    pub newest_revision: Revision,
    pub(crate) keys: &'static [&'static str],
    /// Checks a level's keys, and writes them again with nothing left to the seed.
    pub(crate) resolve: fn(&Keys, Revision, &Seed) -> Result<Resolved, Fault>,
    pub(crate) generation_cost: fn(&Keys) -> Result<u64, Fault>,
}

#[derive(Clone, Debug)]
pub(crate) struct Resolved {
    pub keys: Keys,
    pub mechanics: Vec<Mechanic>,
}

impl Resolved {
    pub fn of(setup: &impl Setup) -> Resolved {
        Resolved { keys: setup.write(), mechanics: setup.mechanics() }
    }
}

impl LevelReader {
    pub fn of<G: Game>() -> LevelReader {
        LevelReader {
            game: GameId::of::<G>(),
            newest_revision: G::REVISION,
            keys: G::Setup::KEYS,
            resolve: |keys, revision, seed| {
                Ok(Resolved::of(&G::Setup::read(keys, revision, &mut Chance::for_setup(seed))?))
            },
            generation_cost: G::Setup::generation_cost,
        }
    }

    /// The reader of the game that a level's keys name.
    pub(crate) fn named_in(keys: &Keys, games: &dyn Catalog) -> Result<LevelReader, Fault> {
        Ok(games.reader(game_named_in(keys, games)?))
    }
}

/// A catalog of one game.
impl Catalog for LevelReader {
    fn game_ids(&self) -> Vec<GameId> {
        vec![self.game]
    }

    fn reader(&self, _: GameId) -> LevelReader {
        *self
    }
}

/// The games that the text of a level or a pack names. It is found without their rules, which may not be loaded yet.
pub fn games_named_in(text: &str, games: &dyn Catalog) -> Vec<GameId> {
    let keys = toml_read::parse(&mend_line_ends(text)).unwrap_or_default();
    let members = keys.list("level").ok().flatten().unwrap_or_default().iter();
    let levels: Vec<&Keys> = members.filter_map(|item| item.table("level").ok()).chain([&keys]).collect();
    let is_named = |game: &GameId| levels.iter().any(|keys| game_named_in(keys, games).is_ok_and(|own| own == *game));
    games.game_ids().into_iter().filter(is_named).collect()
}

fn game_named_in(keys: &Keys, games: &dyn Catalog) -> Result<GameId, Fault> {
    let choices: Vec<(&str, GameId)> = games.game_ids().into_iter().map(|game| (game.name(), game)).collect();
    let Some(item) = keys.get("game") else {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        let first_line = keys.iter().next().and_then(|(_, item)| item.line);
        return Err(Fault::new(first_line, format!("`game` is missing; it must be one of {}", names.join(", "))));
    };
    item.one_of("game", &choices)
}
