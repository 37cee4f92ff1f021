//! TOML into keys that remember their lines.

use std::collections::BTreeSet;

use tilefair_core::{Fault, Item, Keys, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Parses a document whose lines end in `\n` or `\r\n`.
pub(crate) fn parse(text: &str) -> Result<Keys, Fault> {
    let source = Source::new(text);
    let table = DeTable::parse(text).map_err(|error| {
        Fault::new(error.span().map(|span| source.line_at(span.start)), format!("not valid TOML: {}", error.message()))
    })?;
    source.keys(table.get_ref())
}

struct Source<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
}

impl Source<'_> {
    fn new(text: &str) -> Source<'_> {
        Source { text, line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    fn line_at(&self, offset: usize) -> u32 {
        self.line_ends.partition_point(|&end| end < offset) as u32 + 1
    }

    fn keys(&self, table: &DeTable<'_>) -> Result<Keys, Fault> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        let mut seen = BTreeSet::new();
        let entry = |(name, value): (&Spanned<std::borrow::Cow<'_, str>>, &Spanned<DeValue<'_>>)| {
            let (line, name) = (self.line_at(name.span().start), name.get_ref().to_ascii_lowercase());
            if !seen.insert(name.clone()) {
                return Err(Fault::new(line, format!("the key {} is given twice", Fault::quote(&name))));
            }
            let item = Item { value: self.value(&name, value)?, line: Some(line) };
            Ok((name, item))
        };
        entries.into_iter().map(entry).collect()
    }

    fn value(&self, name: &str, value: &Spanned<DeValue<'_>>) -> Result<Value, Fault> {
        let line = self.line_at(value.span().start);
        let written = self.text.get(value.span()).unwrap_or_default();
        let refuse =
            |why: &str| Fault::new(line, format!("{} is {}, {why}", Fault::quote(name), Fault::quote(written)));
        Ok(match value.get_ref() {
            DeValue::String(text) if written.contains('\n') => {
                // TOML drops a line end that directly follows the opening quotes.
                let starts_below = written.get(3..).is_some_and(|rest| rest.starts_with(['\n', '\r']));
                Value::Lines(text.replace("\r\n", "\n"), Some(line + u32::from(starts_below)))
            }
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(digits) => match i64::from_str_radix(digits.as_str(), digits.radix()) {
                Ok(whole) => Value::Whole(whole),
                // A seed may be any whole number, and means the same as its digits in quotes.
                Err(_) if name == "seed" && digits.radix() == 10 => Value::Text(digits.as_str().to_owned()),
                Err(_) => return Err(refuse("which is too large a number")),
            },
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Array(values) => {
                let item = |value: &Spanned<DeValue<'_>>| {
                    Ok(Item { value: self.value(name, value)?, line: Some(self.line_at(value.span().start)) })
                };
                Value::List(values.iter().map(item).collect::<Result<_, Fault>>()?)
            }
            DeValue::Table(table) => Value::Table(self.keys(table)?),
            DeValue::Float(_) => return Err(refuse("but numbers must be whole")),
            DeValue::Datetime(_) => return Err(refuse("but a date must be text in quotes")),
        })
    }
}
