//! A level that has been read, checked and resolved.

use tilefair_core::{Chance, Fault, Game, Keys, Named, Seed, Setup, Value, stable_hash};
use tilefair_games::{GameId, with_game};

use crate::about::text_or_number;
use crate::{About, toml_read, toml_write};

pub(crate) const FORMAT: u32 = 1;
const OWN_KEYS: &[&str] = &["format", "game", "rules", "seed"];

/// A playable level of any game. Its board is written out, even if its file left that to the seed.
#[derive(Clone, Debug)]
pub struct Level {
    pub about: About,
    game: GameId,
    revision: u32,
    seed: Seed,
    written: Keys,
    resolved: Keys,
}

impl Level {
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a level file's text.
    pub fn parse(text: &str) -> Result<Level, Fault> {
        Level::check_size(text.len(), None)?;
        let keys = toml_read::parse(text)?;
        check_format(&keys)?;
        Level::from_keys(keys)
    }

    /// The level that a game makes of a seed, in its default mode unless one is named.
    pub fn generate(game: GameId, mode: Option<&str>, seed: &Seed) -> Result<Level, Fault> {
        let mut keys = Keys::default();
        keys.put("game", game.name());
        keys.put("rules", with_game!(game, G => G::REVISION));
        keys.put("seed", seed.as_str());
        keys.put_some("mode", mode);
        Level::from_keys(keys)
    }

    /// Reads a level whose `format` has been checked, or that never was a file.
    pub fn from_keys(written: Keys) -> Result<Level, Fault> {
        let Some(game) = written.choice::<GameId>("game")? else { return Err(missing_game(&written)) };
        let seed = text_or_number(&written, "seed")?.map(Seed::new).unwrap_or_default();
        let (revision, resolved) = with_game!(game, G => resolve::<G>(&written, &seed)?);
        Ok(Level { about: About::read(&written)?, game, revision, seed, written, resolved })
    }

    /// The level that the same file would be with another seed.
    pub fn reseeded(&self, seed: &Seed) -> Result<Level, Fault> {
        let mut written = self.written.clone();
        written.put("seed", seed.as_str());
        Level::from_keys(written)
    }

    /// The level that the same file would be with these keys set.
    pub fn with_keys(&self, changes: &Keys) -> Result<Level, Fault> {
        let mut written = self.written.clone();
        self.about.write(&mut written);
        changes.iter().for_each(|(name, item)| written.put(name, item.value.clone()));
        Level::from_keys(written)
    }

    /// The same board and chance, with another value for `moves`.
    pub fn with_move_limit(&self, moves: u32) -> Result<Level, Fault> {
        let mut written = self.to_keys(&self.about);
        written.put("moves", moves);
        Level::from_keys(written)
    }

    /// The value of `moves`, whether written or the mode's own.
    pub fn move_limit(&self) -> Option<u32> {
        [&self.resolved, &self.written].iter().find_map(|keys| keys.number("moves", Keys::MOVES).ok().flatten())
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    /// The revision of its game's rules.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The keys as they were written, with their lines.
    pub fn written(&self) -> &Keys {
        &self.written
    }

    /// The name of the level's mode, in a game that has modes.
    pub fn mode(&self) -> Option<&str> {
        self.resolved.text("mode").ok().flatten()
    }

    /// The level in its game's own terms.
    pub fn setup<G: Game>(&self) -> Result<G::Setup, Fault> {
        if G::NAME != self.game.name() {
            return Err(Fault::new(None, format!("this is a level of {}, not of {}", self.game.name(), G::NAME)));
        }
        G::Setup::read(&self.resolved, &mut Chance::for_setup(&self.seed))
    }

    /// Lets the game's solver improve what its generator could only estimate, such as Snow's par.
    pub fn refine<G: tilefair_bots::Strategy>(&mut self) -> Result<(), Fault> {
        let mut setup = self.setup::<G>()?;
        G::refine(&mut setup);
        self.resolved = setup.write();
        Ok(())
    }

    /// The resolved level as a file.
    pub fn to_text(&self) -> String {
        toml_write::write(&self.to_keys(&self.about))
    }

    /// Identifies the puzzle: levels that play alike share it, whatever their names and layout.
    pub fn hash(&self) -> u64 {
        stable_hash(toml_write::write(&self.to_keys(&About::default())).bytes())
    }

    pub(crate) fn to_keys(&self, about: &About) -> Keys {
        let mut keys = Keys::default();
        keys.put("format", FORMAT);
        self.put_keys(keys, about)
    }

    pub(crate) fn check_size(bytes: usize, line: Option<u32>) -> Result<(), Fault> {
        if bytes > Level::MAX_BYTES {
            return Err(Fault::new(line, "this is larger than a level may be: the limit is 1 MiB"));
        }
        Ok(())
    }

    /// Adds all that the level is, but for its file's `format`.
    pub(crate) fn put_keys(&self, mut keys: Keys, about: &About) -> Keys {
        keys.put("game", self.game.name());
        keys.put("rules", self.revision);
        keys.put("seed", self.seed.as_str());
        about.write(&mut keys);
        for (name, item) in self.resolved.iter() {
            keys.put(name, item.value.clone());
        }
        keys
    }
}

fn resolve<G: Game>(keys: &Keys, seed: &Seed) -> Result<(u32, Keys), Fault> {
    let revision = keys.number("rules", 1..=u32::MAX)?.unwrap_or(1);
    if revision > G::REVISION {
        return Err(keys.fault("rules", &too_new(revision.into(), G::REVISION)));
    }
    keys.refuse_unknown(&[OWN_KEYS, About::KEYS, G::Setup::KEYS].concat())?;
    Ok((revision, G::Setup::read(keys, &mut Chance::for_setup(seed))?.write()))
}

/// Refuses a level or pack whose `format` is missing or from a later release.
pub(crate) fn check_format(keys: &Keys) -> Result<(), Fault> {
    match keys.get("format") {
        None => Err(Fault::new(1, format!("`format` is missing; start the file with `format = {FORMAT}`"))),
        Some(item) => match item.value {
            Value::Whole(format) if format > FORMAT.into() => Err(item.fault("format", &too_new(format, FORMAT))),
            Value::Whole(1..) => Ok(()),
            _ => Err(item.fault("format", &format!("must be the number {FORMAT}, without quotes"))),
        },
    }
}

fn too_new(found: i64, newest: u32) -> String {
    format!("is {found}, but this Tilefair knows only up to {newest}; a newer one is needed")
}

fn missing_game(keys: &Keys) -> Fault {
    let names: Vec<&str> = GameId::ALL.iter().map(|game| game.name()).collect();
    let first_line = keys.iter().next().and_then(|(_, item)| item.line);
    Fault::new(first_line, format!("`game` is missing; it must be one of {}", names.join(", ")))
}
