//! TOML into keys that remember their lines.

use std::collections::BTreeSet;

use tilefair_core::{CompactSort, Fault, Item, Keys, Value};
use tilefair_lazy::lazy;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use crate::toml_limits::Complexity;

/// The key of a file's translations.
pub(crate) const TRANSLATIONS: &str = "translations";

/// Parses a document whose lines end in `\n` or `\r\n`.
#[lazy(toml)]
pub fn parse(text: &str) -> Result<Keys, Fault> {
    with_document(text, |table| Source::new(text).keys(table, Place::Top))
}

/// Shows the document with its bare words in lower case, so that `[[Level]]` goes on with `[[level]]`.
pub(crate) fn with_document<T>(text: &str, read: impl FnOnce(&DeTable<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
    let fault = |offset: Option<usize>, cause| Fault::new(offset.map(|at| Source::new(text).line_at(at)), cause);
    let folded = fold_case(text).map_err(|(at, cause)| fault(Some(at), cause.to_owned()))?;
    let table = DeTable::parse(&folded).map_err(|error| {
        let offset = error.span().map(|span| span.start);
        let (before, after) = offset.and_then(|at| text.split_at_checked(at)).unwrap_or_default();
        let line = [before.rsplit('\n').next(), after.lines().next()].map(Option::unwrap_or_default).concat();
        fault(offset, syntax_fault(line.trim_ascii(), error.message()))
    })?;
    read(table.get_ref())
}

/// Text copied from a page or a word processor has faults that are hard to see, so those are named.
fn syntax_fault(line: &str, parser_says: &str) -> String {
    let cause = if line.starts_with("```") {
        "it is a Markdown fence; remove it"
    } else if line.contains(['“', '”', '‘', '’']) && !line.contains('"') {
        "its quotes are curly; use straight ones"
    } else if line.contains(|letter: char| letter.is_whitespace() && !letter.is_ascii()) {
        "it has a no-break or other special space; use plain ones"
    } else {
        parser_says
    };
    let subject = if line.is_empty() { "this".to_owned() } else { Fault::quote(line) };
    format!("{subject} is not valid TOML: {cause}")
}

/// Fails with the offset at which the document becomes too much to parse, and the cause.
fn fold_case(text: &str) -> Result<String, (usize, &'static str)> {
    let (mut folded, mut complexity) = (text.to_owned(), Complexity::of(text));
    for token in toml_parser::Source::new(text).lex() {
        let span = token.span().start()..token.span().end();
        complexity.add(token.kind()).map_err(|cause| (span.start, cause))?;
        if let (TokenKind::Atom, Some(word)) = (token.kind(), folded.get_mut(span)) {
            word.make_ascii_lowercase();
        }
    }
    Ok(folded)
}

/// Where a table is in a document.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Top,
    Translations,
    /// One language's translations, whose keys are texts and so keep their letter case.
    Language,
    Other,
}

impl Place {
    fn of(self, key: &str) -> Place {
        match self {
            Place::Top if key == TRANSLATIONS => Place::Translations,
            Place::Translations => Place::Language,
            _ => Place::Other,
        }
    }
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

    fn keys(&self, table: &DeTable<'_>, place: Place) -> Result<Keys, Fault> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.order_by_key(|(name, _)| name.span().start);
        let mut seen = BTreeSet::new();
        let entry = |(name, value): (&Spanned<std::borrow::Cow<'_, str>>, &Spanned<DeValue<'_>>)| {
            let (line, written) = (self.line_at(name.span().start), self.text.get(name.span()).unwrap_or_default());
            let name = match place {
                Place::Language if written.starts_with(['"', '\'']) => name.get_ref().to_string(),
                Place::Language => written.to_owned(),
                _ => name.get_ref().to_ascii_lowercase(),
            };
            if !seen.insert(name.clone()) {
                return Err(Fault::new(line, format!("the key {} is given twice", Fault::quote(&name))));
            }
            let item = Item { value: self.value(&name, value, place.of(&name))?, line: Some(line) };
            Ok((name, item))
        };
        entries.into_iter().map(entry).collect()
    }

    fn value(&self, name: &str, value: &Spanned<DeValue<'_>>, place: Place) -> Result<Value, Fault> {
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
                    Ok(Item {
                        value: self.value(name, value, Place::Other)?,
                        line: Some(self.line_at(value.span().start)),
                    })
                };
                Value::List(values.iter().map(item).collect::<Result<_, Fault>>()?)
            }
            DeValue::Table(table) => Value::Table(self.keys(table, place)?),
            DeValue::Float(_) => return Err(refuse("but numbers must be whole")),
            DeValue::Datetime(_) => return Err(refuse("but a date must be text in quotes")),
        })
    }
}
