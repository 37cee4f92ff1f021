//! A level's keys, free of any file format. Games read and write these; only `levels` knows TOML.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Fault, Grid};

/// A table of named values, in the order they were written. Names are in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    entries: Vec<(String, Item)>,
}

/// A value and the line it was written on, if it came from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub value: Value,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Text(String),
    /// Text that spans lines, and the line on which it starts.
    Lines(String, Option<u32>),
    Whole(i64),
    Flag(bool),
    List(Vec<Item>),
    Table(Keys),
}

/// An enum whose variants are chosen by name in a level.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, variant)| *variant == self).map_or("", |(name, _)| name)
    }

    /// Finds a variant by its name in any letter case.
    fn from_name(name: &str) -> Option<Self> {
        find_named(Self::NAMES, name)
    }
}

/// Finds a value by its name in any letter case.
pub fn find_named<T: Copy>(choices: &[(&str, T)], name: &str) -> Option<T> {
    choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|(_, value)| *value)
}

impl Keys {
    /// The limits on `moves` and `seconds`, which are the same in every game that takes them.
    pub const MOVES: RangeInclusive<u32> = 1..=200_000;
    pub const SECONDS: RangeInclusive<u32> = 1..=86_400;

    pub fn new() -> Keys {
        Keys::default()
    }

    pub fn get(&self, name: &str) -> Option<&Item> {
        self.entries.iter().find(|(key, _)| key == name).map(|(_, item)| item)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Item)> {
        self.entries.iter().map(|(name, item)| (name.as_str(), item))
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Sets a key, in its old place if it had one.
    pub fn put(&mut self, name: &str, value: impl Into<Value>) {
        let item = Item::from(value.into());
        match self.entries.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = item,
            None => self.entries.push((name.to_owned(), item)),
        }
    }

    /// The same keys, with this one set.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Keys {
        self.put(name, value);
        self
    }

    /// Sets a key if there is a value for it.
    pub fn put_some(&mut self, name: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.put(name, value);
        }
    }

    /// Refuses the first key that is not known, and suggests the nearest that is.
    pub fn refuse_unknown(&self, known: &[&str]) -> Result<(), Fault> {
        let Some((name, item)) = self.iter().find(|(name, _)| !known.contains(name)) else { return Ok(()) };
        let start: String = name.chars().take(40).collect();
        let nearest = known.iter().min_by_key(|key| strsim::osa_distance(&start, key));
        let advice = nearest.map_or(String::new(), |key| format!("; did you mean `{key}`?"));
        Err(Fault::new(item.line, format!("unknown key {}{advice}", Fault::quote(name))))
    }

    /// A fault on a key's line. The complaint follows its name: "`target` is missing".
    pub fn fault(&self, name: &str, complaint: &str) -> Fault {
        Fault::new(self.get(name).and_then(|item| item.line), format!("`{name}` {complaint}"))
    }

    pub fn text(&self, name: &str) -> Result<Option<&str>, Fault> {
        self.get(name).map(|item| item.text(name)).transpose()
    }

    pub fn number<N>(&self, name: &str, limits: RangeInclusive<N>) -> Result<Option<N>, Fault>
    where
        N: TryFrom<i64> + PartialOrd + Display,
    {
        self.get(name).map(|item| item.number(name, limits)).transpose()
    }

    pub fn choice<T: Named>(&self, name: &str) -> Result<Option<T>, Fault> {
        self.get(name).map(|item| item.choice(name)).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Fault> {
        self.get(name).map(|item| item.flag(name)).transpose()
    }

    pub fn list(&self, name: &str) -> Result<Option<&[Item]>, Fault> {
        self.get(name).map(|item| item.list(name)).transpose()
    }

    pub fn table(&self, name: &str) -> Result<Option<&Keys>, Fault> {
        self.get(name).map(|item| item.table(name)).transpose()
    }

    pub fn grid(&self, name: &'static str) -> Result<Option<Grid>, Fault> {
        self.get(name).map(|item| item.grid(name)).transpose()
    }
}

impl FromIterator<(String, Item)> for Keys {
    fn from_iter<I: IntoIterator<Item = (String, Item)>>(entries: I) -> Keys {
        Keys { entries: entries.into_iter().collect() }
    }
}

/// Each reader takes the name of the key that the item belongs to, for its fault.
impl Item {
    pub fn fault(&self, name: &str, complaint: &str) -> Fault {
        Fault::new(self.line, format!("`{name}` {complaint}"))
    }

    pub fn text(&self, name: &str) -> Result<&str, Fault> {
        match &self.value {
            Value::Text(text) | Value::Lines(text, _) => Ok(text),
            _ => Err(self.fault(name, "must be text in quotes")),
        }
    }

    pub fn number<N>(&self, name: &str, limits: RangeInclusive<N>) -> Result<N, Fault>
    where
        N: TryFrom<i64> + PartialOrd + Display,
    {
        let (least, most) = (limits.start(), limits.end());
        let Value::Whole(whole) = self.value else {
            return Err(self.fault(name, &format!("must be a whole number from {least} to {most}, without quotes")));
        };
        let number = N::try_from(whole).ok().filter(|number| limits.contains(number));
        number.ok_or_else(|| self.fault(name, &format!("is {whole}, but the limit is {least} to {most}")))
    }

    pub fn choice<T: Named>(&self, name: &str) -> Result<T, Fault> {
        self.one_of(name, T::NAMES)
    }

    /// The value whose name this is, in any letter case.
    pub fn one_of<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
        let text = self.text(name)?;
        find_named(choices, text).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
            self.fault(name, &format!("is {}, which is not one of {}", Fault::quote(text), names.join(", ")))
        })
    }

    pub fn flag(&self, name: &str) -> Result<bool, Fault> {
        match self.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(self.fault(name, "must be true or false")),
        }
    }

    pub fn list(&self, name: &str) -> Result<&[Item], Fault> {
        match &self.value {
            Value::List(items) => Ok(items),
            _ => Err(self.fault(name, "must be a list in square brackets")),
        }
    }

    pub fn table(&self, name: &str) -> Result<&Keys, Fault> {
        match &self.value {
            Value::Table(keys) => Ok(keys),
            _ => Err(self.fault(name, "must be a table of keys")),
        }
    }

    fn grid(&self, name: &'static str) -> Result<Grid, Fault> {
        let first_line = if let Value::Lines(_, first_line) = self.value { first_line } else { None };
        Ok(Grid::new(name, self.text(name)?, self.line, first_line))
    }
}

impl From<Value> for Item {
    fn from(value: Value) -> Item {
        Item { value, line: None }
    }
}

impl Value {
    /// A grid with a space between cells, as level files show it.
    pub fn grid(rows: &[String]) -> Value {
        let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n";
        Value::Lines(rows.iter().map(spaced).collect(), None)
    }

    pub fn list(values: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::List(values.into_iter().map(|value| value.into().into()).collect())
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Value {
                Value::$variant(source.into())
            }
        }
    )*};
}

value_from!(&str => Text, String => Text, bool => Flag, Keys => Table);
value_from!(u8 => Whole, u16 => Whole, u32 => Whole, i64 => Whole);
