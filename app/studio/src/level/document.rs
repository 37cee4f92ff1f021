//! A level's text, which need not be a good level, nor even TOML.

use std::fmt;

use tilefair_core::{Fault, GameId, Keys, Status, Value};
use tilefair_editor::{EditorSpec, Editors, LineOutcome};
use tilefair_levels::{KeyChange, Level, edit_keys, read_keys, value_at, write_keys};
use tilefair_module::Games;

use crate::text;

/// The games that a studio is handed, and their editors.
#[derive(Clone, Copy)]
pub struct EditableGames {
    pub games: Games,
    pub editors: Editors,
}

#[derive(Clone)]
pub struct LevelDocument {
    games: EditableGames,
    text: String,
    keys: Option<Keys>,
    level: Result<Level, Fault>,
}

impl LevelDocument {
    pub fn new(text: impl Into<String>, games: EditableGames) -> LevelDocument {
        let text = text.into();
        let keys = (text.len() <= Level::MAX_BYTES).then(|| read_keys(&text).ok()).flatten();
        LevelDocument { games, level: Level::parse(&text, &games.games), keys, text }
    }

    /// The text of a level that has no file of its own, as it was written: cells that were left to chance still are.
    pub fn text_of(level: &Level) -> String {
        let mut keys = Keys::default().with("format", 1_u8);
        level.written().iter().for_each(|(name, item)| keys.put(name, item.value.clone()));
        keys.put_some("id", level.about.id.as_deref());
        write_keys(&keys)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn level(&self) -> Result<&Level, &Fault> {
        self.level.as_ref()
    }

    /// `None` while the text is not TOML.
    pub fn keys(&self) -> Option<&Keys> {
        self.keys.as_ref()
    }

    pub fn game(&self) -> Option<GameId> {
        self.games.games.find(self.keys()?.text("game").ok()??)
    }

    pub fn spec(&self) -> Option<&'static dyn EditorSpec> {
        self.games.editors.get(self.game()?)
    }

    /// The value at a dotted path.
    pub fn get(&self, path: &str) -> Option<&Value> {
        value_at(self.keys()?, path)
    }

    /// The value of a key that takes text, or for which a number means the same as its digits.
    pub fn words(&self, path: &str) -> Option<String> {
        match self.get(path)? {
            Value::Text(text) | Value::Lines(text, _) => Some(text.clone()),
            Value::Whole(whole) => Some(whole.to_string()),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<String> {
        self.words("name").filter(|name| !name.trim().is_empty())
    }

    /// The name of the chapter that it starts.
    pub fn chapter(&self) -> Option<String> {
        self.words("chapter").filter(|name| !name.trim().is_empty())
    }

    /// Its name, or words that say it has none.
    pub fn title(&self) -> String {
        self.name().unwrap_or_else(|| text::untitled().to_owned())
    }

    pub fn id(&self) -> Option<String> {
        self.words("id").filter(|id| !id.trim().is_empty())
    }

    /// Whether the referee, playing these moves, finds the level won.
    pub fn is_won_by(&self, line: &str) -> bool {
        let outcome = self.spec().zip(self.level().ok()).and_then(|(spec, level)| spec.play_line(level, line));
        matches!(outcome, Some(LineOutcome { status: Status::Won, .. }))
    }

    pub(crate) fn with_text(&self, text: impl Into<String>) -> LevelDocument {
        LevelDocument::new(text, self.games)
    }

    /// The text with some keys changed, and its comments and layout as they were. Text that is not TOML stays as it is.
    pub(crate) fn with(&self, changes: impl IntoIterator<Item = KeyChange>) -> LevelDocument {
        let Some(keys) = self.keys() else { return self.clone() };
        let changes: Vec<KeyChange> = changes.into_iter().filter(|change| !change.is_made_in(keys)).collect();
        let edited = (!changes.is_empty()).then(|| edit_keys(&self.text, 0, &changes).ok()).flatten();
        edited.map_or_else(|| self.clone(), |text| self.with_text(text))
    }
}

impl PartialEq for LevelDocument {
    fn eq(&self, other: &LevelDocument) -> bool {
        self.text == other.text
    }
}

impl fmt::Debug for LevelDocument {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(out)
    }
}
