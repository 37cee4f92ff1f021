//! Changing keys in a level's own text. `toml_edit` makes each change, and every other byte stays as it was.

use serde::{Deserialize, Serialize};
use tilefair_core::{Fault, Keys, Value};
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike};

use crate::encoding::{decode, encode_like};
use crate::import::ImportCatalog;
use crate::patch::Lines;
use crate::toml_write::inline;
use crate::{open, toml_read};

/// A key's new value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyChange {
    /// Names joined by dots, such as `goals.collect.R`. They match in any letter case.
    pub path: String,
    /// `None` removes the key.
    pub value: Option<Value>,
}

impl KeyChange {
    pub fn new(path: impl Into<String>, value: Option<impl Into<Value>>) -> KeyChange {
        KeyChange { path: path.into(), value: value.map(Into::into) }
    }

    pub fn set(path: impl Into<String>, value: impl Into<Value>) -> KeyChange {
        KeyChange::new(path, Some(value))
    }

    pub fn remove(path: impl Into<String>) -> KeyChange {
        KeyChange { path: path.into(), value: None }
    }

    /// One change for each of these keys.
    pub fn each_of(keys: &Keys) -> Vec<KeyChange> {
        keys.iter().map(|(name, item)| KeyChange::set(name, item.value.clone())).collect()
    }

    /// Whether these keys are already as it would leave them, whatever lines they were written on.
    pub fn is_made_in(&self, keys: &Keys) -> bool {
        value_at(keys, &self.path).map(inline) == self.value.as_ref().map(inline)
    }
}

/// The value at a dotted path.
pub fn value_at<'a>(keys: &'a Keys, path: &str) -> Option<&'a Value> {
    let path = path.to_ascii_lowercase();
    let mut names = path.split('.');
    let last = names.next_back()?;
    let table = names.try_fold(keys, |table, name| table.table(name).ok()?)?;
    Some(&table.get(last)?.value)
}

/// A level or pack with this line as the `solution` of the level at `index`, and every other byte as it was.
pub fn with_solution(file: &[u8], index: usize, line: &str, games: &dyn ImportCatalog) -> Result<Vec<u8>, Fault> {
    with_keys(file, index, &Keys::default().with("solution", line), games)
}

/// A level or pack with these keys set in the level at `index`, and every other byte as it was.
pub fn with_keys(file: &[u8], index: usize, changes: &Keys, games: &dyn ImportCatalog) -> Result<Vec<u8>, Fault> {
    let changes = KeyChange::each_of(changes);
    let edited = encode_like(file, &edit_keys(&decode(file)?, index, &changes)?);
    let pack = open(&edited, games)?;
    let is_lost = |change: &&KeyChange| !pack.levels.get(index).is_some_and(|level| change.is_made_in(level.written()));
    changes.iter().find(is_lost).map_or(Ok(edited), |change| Err(no_place(change)))
}

/// TOML with keys changed in the level at `index`, which is 0 unless it is a pack. It need not be a good level.
pub fn edit_keys(text: &str, index: usize, changes: &[KeyChange]) -> Result<String, Fault> {
    let mut lines = Lines::new(text);
    // Our own reader words the faults, and refuses what is nested too deeply to parse.
    toml_read::parse(&lines.for_parser())?;
    for change in changes {
        let mut document: DocumentMut = lines.for_parser().parse().map_err(|_| no_place(change))?;
        let before = document.to_string();
        apply(&mut document, index, change).ok_or_else(|| no_place(change))?;
        lines.patch(&before, &document.to_string(), change.value.is_none()).ok_or_else(|| no_place(change))?;
    }
    Ok(lines.into_text())
}

fn no_place(change: &KeyChange) -> Fault {
    Fault::new(None, format!("there is no place for `{}` in this layout; give the level that key first", change.path))
}

fn apply(document: &mut DocumentMut, index: usize, KeyChange { path, value }: &KeyChange) -> Option<()> {
    let (root, value) = (document.as_table_mut(), value.as_ref().map(to_toml));
    let levels = spelling(root, "level");
    let level = if root.contains_key("game") || !root.get(&levels).is_some_and(is_list) {
        root
    } else {
        match root.get_mut(&levels)? {
            Item::ArrayOfTables(levels) => levels.get_mut(index)?,
            levels => {
                let level = levels.as_array_mut()?.get_mut(index)?.as_inline_table_mut()?;
                return level.contains_key(&spelling(level, path)).then(|| set(level, path, value, inline_table));
            }
        }
    };
    match value {
        Some(value) if !path.contains('.') && !level.contains_key(&spelling(level, path)) => add(level, path, value),
        value => set(level, path, value, || Item::Table(Table::new())),
    }
    Some(())
}

fn is_list(item: &Item) -> bool {
    item.is_array() || item.is_array_of_tables()
}

fn inline_table() -> Item {
    Item::Value(InlineTable::new().into())
}

/// A key as its table spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case(name)).unwrap_or(name).to_owned()
}

/// A new key goes below the last of the one-line keys, so above the grids, and is indented like it. A grid goes last.
fn add(level: &mut Table, name: &str, value: toml_edit::Value) {
    let is_one_line = |value: &toml_edit::Value| !value.to_string().contains('\n');
    let names: Vec<String> = level.iter().map(|(name, _)| name.to_owned()).collect();
    let above = names.iter().rposition(|name| level[name].as_value().is_some_and(is_one_line));
    let prefix = above.and_then(|above| level.key(&names[above])?.leaf_decor().prefix()?.as_str());
    let indent = prefix.and_then(|prefix| prefix.rsplit('\n').next()).unwrap_or_default();
    let key = toml_edit::Key::new(name).with_leaf_decor(toml_edit::Decor::new(indent, " "));
    let below = above.filter(|_| is_one_line(&value)).map_or(&[][..], |above| &names[above + 1..]);
    let below: Vec<_> = below.iter().filter_map(|name| level.remove_entry(name)).collect();
    for (key, item) in [(key, Item::Value(value))].into_iter().chain(below) {
        level.insert_formatted(&key, item);
    }
}

/// Tables are made as they are needed, and go when they are left empty.
fn set(table: &mut dyn TableLike, path: &str, value: Option<toml_edit::Value>, new_table: fn() -> Item) {
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    let key = spelling(table, name);
    let Some(rest) = rest else { return set_here(table, &key, value) };
    if value.is_some() && !table.get(&key).is_some_and(Item::is_table_like) {
        table.insert(&key, new_table());
    }
    let Some(item) = table.get_mut(&key) else { return };
    let is_inline = item.is_inline_table();
    let Some(inner) = item.as_table_like_mut() else { return };
    set(inner, rest, value, inline_table);
    if inner.is_empty() {
        table.remove(&key);
    } else if is_inline {
        inner.fmt();
    }
}

fn set_here(table: &mut dyn TableLike, key: &str, value: Option<toml_edit::Value>) {
    match (value, table.get_mut(key).and_then(Item::as_value_mut)) {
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
