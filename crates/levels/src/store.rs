//! Storing a solution in a level's own file.

use std::ops::Range;

use tilefair_core::Fault;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_writer::ToTomlValue;

use crate::encoding::{Encoding, mend_line_ends};
use crate::{open, toml_read};

/// A level or pack with this line as the `solution` of the level at `index`, and every other byte as it was.
pub fn with_solution(file: &[u8], index: usize, line: &str) -> Result<Vec<u8>, Fault> {
    let encoding = Encoding::of(file);
    let mut text = encoding.decode(file)?;
    let (span, new) = toml_read::with_document(&mend_line_ends(&text), |document| {
        let table = level_table(document, index);
        table.and_then(|table| edit(&text, table, &line.to_toml_value())).ok_or_else(no_place)
    })?;
    text.replace_range(span, &new);
    let edited = encoding.encode(&text);
    let stored = open(&edited)?.levels.get(index).is_some_and(|level| level.about.solution.as_deref() == Some(line));
    if stored { Ok(edited) } else { Err(no_place()) }
}

fn no_place() -> Fault {
    Fault::new(None, "there is no place for `solution` in this layout; add `solution = \"\"` to the level first")
}

fn find<'a, 'i>(table: &'a DeTable<'i>, name: &str) -> Option<&'a Spanned<DeValue<'i>>> {
    table.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

fn level_table<'a, 'i>(document: &'a DeTable<'i>, index: usize) -> Option<&'a DeTable<'i>> {
    match find(document, "level") {
        Some(levels) => levels.get_ref().as_array()?.get(index)?.get_ref().as_table(),
        None => Some(document),
    }
}

/// Replaces the old value, or adds a line below the last of the level's one-line keys, indented and ended like it.
fn edit(text: &str, level: &DeTable<'_>, value: &str) -> Option<(Range<usize>, String)> {
    const LINE_ENDS: [char; 2] = ['\r', '\n'];
    if let Some(old) = find(level, "solution") {
        return Some((old.span(), value.to_owned()));
    }
    let is_plain = |value: &DeValue<'_>| value.is_str() || value.is_integer() || value.is_bool();
    let one_liners = level.iter().filter(|(_, old)| is_plain(old.get_ref()) && !text[old.span()].contains(LINE_ENDS));
    let key = one_liners.map(|(key, _)| key.span().start).max()?;
    let indent = &text[text[..key].rfind(LINE_ENDS).map_or(0, |end| end + 1)..key];
    let end = text[key..].find(LINE_ENDS).map_or(text.len(), |length| key + length);
    let line_end = ["\r\n", "\r"].into_iter().find(|line_end| text.contains(line_end)).unwrap_or("\n");
    indent.trim().is_empty().then(|| (end..end, format!("{line_end}{indent}solution = {value}")))
}
