//! A level that has been read, checked and resolved.

use tilefair_core::{Chance, Fault, Game, GameId, Keys, Mechanic, Revision, Seed, Setup, Value};

use crate::about::text_or_number;
use crate::catalog::Resolved;
use crate::{About, Catalog, LevelReader, hash, toml_read, toml_write};

pub(crate) const FORMAT: u32 = 1;
/// What every hash says, whatever the format of files becomes.
const HASHED_FORMAT: u32 = 1;
const OWN_KEYS: &[&str] = &["format", "game", "rules", "seed"];

/// A playable level of any game. Its board is written out, even if its file left that to the seed.
#[derive(Clone, Debug)]
pub struct Level {
    pub about: About,
    reader: LevelReader,
    revision: Revision,
    seed: Seed,
    written: Keys,
    resolved: Resolved,
}

impl Level {
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a level file's text.
    pub fn parse(text: &str, games: &dyn Catalog) -> Result<Level, Fault> {
        Level::check_size(text.len(), None)?;
        let keys = toml_read::parse(text)?;
        check_format(&keys)?;
        Level::from_keys(keys, games)
    }

    /// The level that a game's newest rules make of a seed, in its default mode unless one is named.
    pub fn generate(games: &dyn Catalog, game: GameId, mode: Option<&str>, seed: &Seed) -> Result<Level, Fault> {
        let reader = games.reader(game);
        let mut keys = Keys::new().with("rules", reader.newest_revision.0).with("seed", seed.as_str());
        keys.put_some("mode", mode);
        Level::read(keys, reader)
    }

    /// Reads a level whose `format` has been checked, or that never was a file.
    pub fn from_keys(written: Keys, games: &dyn Catalog) -> Result<Level, Fault> {
        let reader = LevelReader::named_in(&written, games)?;
        Level::read(written, reader)
    }

    /// A level of a game that is known already, so that its keys need not name it.
    pub fn of<G: Game>(written: Keys) -> Result<Level, Fault> {
        Level::read(written, LevelReader::of::<G>())
    }

    pub(crate) fn read(written: Keys, reader: LevelReader) -> Result<Level, Fault> {
        let seed = text_or_number(&written, "seed")?.map(Seed::new).unwrap_or_default();
        let revision = written.number("rules", 1..=u32::MAX)?.map_or(Revision::FIRST, Revision);
        if revision > reader.newest_revision {
            return Err(written.fault("rules", &too_new(revision.0.into(), reader.newest_revision.0)));
        }
        written.refuse_unknown(&[OWN_KEYS, About::KEYS, reader.keys].concat())?;
        let resolved = (reader.resolve)(&written, revision, &seed)?;
        Ok(Level { about: About::read(&written)?, reader, revision, seed, written, resolved })
    }

    /// The level that the same file would be with another seed.
    pub fn reseeded(&self, seed: &Seed) -> Result<Level, Fault> {
        let mut written = self.written.clone();
        written.put("seed", seed.as_str());
        Level::read(written, self.reader)
    }

    /// The level that the same file would be with these keys set.
    pub fn with_keys(&self, changes: &Keys) -> Result<Level, Fault> {
        let mut written = self.written.clone();
        self.about.write(&mut written);
        changes.iter().for_each(|(name, item)| written.put(name, item.value.clone()));
        Level::read(written, self.reader)
    }

    /// The same board and chance, with another value for `moves`.
    pub fn with_move_limit(&self, moves: u32) -> Result<Level, Fault> {
        let mut written = self.to_keys();
        written.put("moves", moves);
        Level::read(written, self.reader)
    }

    /// The value of `moves`, whether written or the mode's own.
    pub fn move_limit(&self) -> Option<u32> {
        [&self.resolved.keys, &self.written].iter().find_map(|keys| keys.number("moves", Keys::MOVES).ok().flatten())
    }

    pub fn game(&self) -> GameId {
        self.reader.game
    }

    /// The revision of its game's rules.
    pub fn revision(&self) -> Revision {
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
        self.resolved.keys.text("mode").ok().flatten()
    }

    /// The level in its game's own terms.
    pub fn setup<G: Game>(&self) -> Result<G::Setup, Fault> {
        if G::NAME != self.game().name() {
            return Err(Fault::new(None, format!("this is a level of {}, not of {}", self.game().name(), G::NAME)));
        }
        G::Setup::read(&self.resolved.keys, self.revision, &mut Chance::for_setup(&self.seed))
    }

    /// Changes the level in its game's own terms.
    pub fn edit_setup<G: Game>(&mut self, edit: impl FnOnce(&mut G::Setup)) -> Result<(), Fault> {
        let mut setup = self.setup::<G>()?;
        edit(&mut setup);
        self.resolved = Resolved::of(&setup);
        Ok(())
    }

    /// What the level uses that a player has to learn, each once and in a fixed order.
    pub fn mechanics(&self) -> Vec<Mechanic> {
        let timer = self.written.get("seconds").map(|_| Mechanic::TIMER);
        self.resolved.mechanics.iter().copied().chain(timer).collect()
    }

    /// The resolved level as a file.
    pub fn to_text(&self) -> String {
        toml_write::write(&self.to_keys())
    }

    /// The file that a replay holds. A chapter means nothing outside its pack, and releases without them refuse the key.
    pub fn to_replay_text(&self) -> String {
        let about = About { chapter: None, ..self.about.clone() };
        toml_write::write(&self.put_keys(Keys::new().with("format", FORMAT), &about))
    }

    /// Identifies the puzzle: levels that play alike share it, whatever their names and layout.
    pub fn hash(&self) -> u64 {
        hash::hash(&self.put_keys(Keys::new().with("format", HASHED_FORMAT), &About::default()))
    }

    /// The resolved level, from which [`Level::from_keys`] gives it again.
    pub fn to_keys(&self) -> Keys {
        self.put_keys(Keys::new().with("format", FORMAT), &self.about)
    }

    pub(crate) fn check_size(bytes: usize, line: Option<u32>) -> Result<(), Fault> {
        if bytes > Level::MAX_BYTES {
            return Err(Fault::new(line, "this is larger than a level may be: the limit is 1 MiB"));
        }
        Ok(())
    }

    /// Adds all that the level is, but for its file's `format`.
    pub(crate) fn put_keys(&self, mut keys: Keys, about: &About) -> Keys {
        keys.put("game", self.game().name());
        keys.put("rules", self.revision.0);
        keys.put("seed", self.seed.as_str());
        about.write(&mut keys);
        for (name, item) in self.resolved.keys.iter() {
            keys.put(name, item.value.clone());
        }
        keys
    }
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
