//! A level's text, which need not be a good level, nor even TOML.

use tilefair_core::{Fault, Keys, Status, Value};
use tilefair_games::{GameId, with_game};
use tilefair_levels::{Level, Referee, read_keys, write_keys};
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike};

#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    keys: Option<Keys>,
    level: Result<Level, Fault>,
}

/// A dotted path, such as `goals.collect.R`, and its new value. `None` removes the key.
pub(crate) type Change<'a> = (&'a str, Option<Value>);

impl Document {
    pub fn new(text: impl Into<String>) -> Document {
        let text = text.into();
        let keys = (text.len() <= Level::MAX_BYTES).then(|| read_keys(&text).ok()).flatten();
        Document { level: Level::parse(&text), keys, text }
    }

    /// A level that has no file of its own, as it was written: cells that were left to chance still are.
    pub fn of_level(level: &Level) -> Document {
        let mut keys = Keys::default();
        keys.put("format", 1_u8);
        level.written().iter().for_each(|(name, item)| keys.put(name, item.value.clone()));
        keys.put_some("id", level.about.id.as_deref());
        Document::new(write_keys(&keys))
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
        self.keys()?.choice("game").ok()?
    }

    pub fn get(&self, path: &str) -> Option<&Value> {
        let path = path.to_ascii_lowercase();
        let mut names = path.split('.');
        let last = names.next_back()?;
        let table = names.try_fold(self.keys()?, |table, name| table.table(name).ok()?)?;
        Some(&table.get(last)?.value)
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

    /// Whether the referee, playing these moves, finds the level won.
    pub fn is_won_by(&self, line: &str) -> bool {
        self.ending(line) == Some(Status::Won)
    }

    /// `None` if the level is refused or one of the moves is.
    pub(crate) fn ending(&self, line: &str) -> Option<Status> {
        let level = self.level().ok()?;
        with_game!(level.game(), G => {
            let mut referee = Referee::<G>::start(level).ok()?;
            referee.play_line(line).ok().map(|_| referee.status())
        })
    }

    /// The text with some keys changed, and its comments and layout as they were. Text that is not TOML stays as it is.
    pub(crate) fn with<'a>(&self, changes: impl IntoIterator<Item = Change<'a>>) -> Document {
        let differs = |(path, value): &Change<'_>| !is_same(self.get(path), value.as_ref());
        let changes: Vec<Change<'_>> = changes.into_iter().filter(differs).collect();
        let parsed = self.keys().filter(|_| !changes.is_empty()).and_then(|_| self.text.parse::<DocumentMut>().ok());
        let Some(mut toml) = parsed else { return self.clone() };
        for (path, value) in &changes {
            set(toml.as_table_mut(), path, value.as_ref(), || Item::Table(Table::new()));
        }
        if changes.iter().any(|(path, _)| self.get(path).is_none()) {
            // A new key belongs with the other short ones, above the grids.
            let is_grid = |item: &Item| item.as_str().is_some_and(|text| text.contains('\n'));
            toml.sort_values_by(|_, one, _, other| is_grid(one).cmp(&is_grid(other)));
        }
        Document::new(toml.to_string())
    }
}

/// Compares values whatever lines they were written on.
fn is_same(one: Option<&Value>, other: Option<&Value>) -> bool {
    one.map(|value| to_toml(value).to_string()) == other.map(|value| to_toml(value).to_string())
}

/// Tables are made as they are needed, and go when they are left empty.
fn set(table: &mut dyn TableLike, path: &str, value: Option<&Value>, new_table: fn() -> Item) {
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    let key = table.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case(name)).unwrap_or(name).to_owned();
    let Some(rest) = rest else { return set_here(table, &key, value) };
    if value.is_some() && !table.get(&key).is_some_and(Item::is_table_like) {
        table.insert(&key, new_table());
    }
    let Some(item) = table.get_mut(&key) else { return };
    let is_inline = item.is_inline_table();
    let Some(inner) = item.as_table_like_mut() else { return };
    set(inner, rest, value, || Item::Value(InlineTable::new().into()));
    if inner.is_empty() {
        table.remove(&key);
    } else if is_inline {
        inner.fmt();
    }
}

fn set_here(table: &mut dyn TableLike, key: &str, value: Option<&Value>) {
    match (value.map(to_toml), table.get_mut(key).and_then(Item::as_value_mut)) {
        (Some(mut new), Some(old)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (Some(new), None) => drop(table.insert(key, Item::Value(new))),
        (None, _) => drop(table.remove(key)),
    }
}

fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Text(text) | Value::Lines(text, _) => text.into(),
        Value::Whole(whole) => (*whole).into(),
        Value::Flag(flag) => (*flag).into(),
        Value::List(items) => items.iter().map(|item| to_toml(&item.value)).collect(),
        Value::Table(keys) => keys.iter().map(|(name, item)| (name, to_toml(&item.value))).collect(),
    }
}
