//! Storing a solution, or other keys, in a level's own file.

use std::ops::Range;

use tilefair_core::{Fault, Keys};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::encoding::{decode, encode_like, mend_line_ends};
use crate::import::ImportCatalog;
use crate::toml_write::inline;
use crate::{open, toml_read};

/// A level or pack with this line as the `solution` of the level at `index`, and every other byte as it was.
pub fn with_solution(file: &[u8], index: usize, line: &str, games: &dyn ImportCatalog) -> Result<Vec<u8>, Fault> {
    let mut changes = Keys::default();
    changes.put("solution", line);
    with_keys(file, index, &changes, games)
}

/// A level or pack with these keys set in the level at `index`, and every other byte as it was.
pub fn with_keys(file: &[u8], index: usize, changes: &Keys, games: &dyn ImportCatalog) -> Result<Vec<u8>, Fault> {
    let mut text = decode(file)?;
    for (name, item) in changes.iter() {
        let (span, new) = toml_read::with_document(&mend_line_ends(&text), |document| {
            let table = level_table(document, index);
            table.and_then(|table| edit(&text, table, name, &inline(&item.value))).ok_or_else(|| no_place(name))
        })?;
        text.replace_range(span, &new);
    }
    let edited = encode_like(file, &text);
    let pack = open(&edited, games)?;
    let stored = |name| pack.levels.get(index)?.written().get(name).map(|item| inline(&item.value));
    let lost = changes.iter().find(|&(name, item)| stored(name) != Some(inline(&item.value)));
    lost.map_or(Ok(edited), |(name, _)| Err(no_place(name)))
}

fn no_place(name: &str) -> Fault {
    Fault::new(None, format!("there is no place for `{name}` in this layout; give the level that key first"))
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
fn edit(text: &str, level: &DeTable<'_>, name: &str, value: &str) -> Option<(Range<usize>, String)> {
    const LINE_ENDS: [char; 2] = ['\r', '\n'];
    if let Some(old) = find(level, name) {
        return Some((old.span(), value.to_owned()));
    }
    let one_liners = level.iter().filter(|(_, old)| is_plain(old.get_ref()) && !text[old.span()].contains(LINE_ENDS));
    let key = one_liners.map(|(key, _)| key.span().start).max()?;
    let indent = &text[text[..key].rfind(LINE_ENDS).map_or(0, |end| end + 1)..key];
    let end = text[key..].find(LINE_ENDS).map_or(text.len(), |length| key + length);
    let line_end = ["\r\n", "\r"].into_iter().find(|line_end| text.contains(line_end)).unwrap_or("\n");
    indent.trim().is_empty().then(|| (end..end, format!("{line_end}{indent}{name} = {value}")))
}

fn is_plain(value: &DeValue<'_>) -> bool {
    match value {
        DeValue::Array(values) => values.iter().all(|value| is_plain(value.get_ref())),
        _ => !value.is_table(),
    }
}
