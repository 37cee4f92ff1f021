//! The language in use. Like a process's locale, it is set by the shell and read anywhere.

use std::cell::Cell;

use crate::ENGLISH;

/// A catalogue is its entries in order, each a file's name, a full key and the text, with these after them. TOML's text
/// cannot hold either by accident. It is not JSON, so that the first screen need not wait for a parser.
pub(crate) const END_OF_FIELD: char = '\x1f';
pub(crate) const END_OF_ENTRY: char = '\x1e';

/// How a language writes numbers. In a browser, `Intl` knows.
pub trait Locale {
    /// The plural category of a count, as Unicode names them: `one`, `few`, `other`.
    fn plural_category(&self, count: f64) -> String;
    fn number(&self, number: i64) -> String;
}

struct Installed {
    tag: &'static str,
    /// In order of their file's name, then of their full key.
    texts: Vec<((&'static str, &'static str), &'static str)>,
    locale: Box<dyn Locale>,
}

thread_local! {
    static LANGUAGE: Cell<Option<&'static Installed>> = const { Cell::new(None) };
}

/// Switches to a catalogue. The one before is never freed, because screens may still hold its text.
pub fn install(tag: &'static str, catalogue: String, locale: Box<dyn Locale>) {
    let texts = entries(catalogue.leak()).map(|(file, key, text)| ((file, key), text)).collect();
    LANGUAGE.set(Some(Box::leak(Box::new(Installed { tag, texts, locale }))));
}

/// The tag of the language in use.
pub fn language() -> &'static str {
    LANGUAGE.get().map_or(ENGLISH.tag, |language| language.tag)
}

/// The file that translates a game's campaign. Its keys are the English texts, so English has none.
pub fn levels_file(game: &str) -> String {
    [game, "_levels"].concat()
}

/// The translation of a chapter's name, an intro or a tutorial's step in a game's own campaign.
pub fn level_text(game: &str, english: &str) -> Option<&'static str> {
    find(&levels_file(game), english)
}

/// Each file's name, full key and text in a catalogue.
pub fn entries(catalogue: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    catalogue.split(END_OF_ENTRY).filter_map(|entry| {
        let mut fields = entry.split(END_OF_FIELD);
        Some((fields.next()?, fields.next()?, fields.next()?))
    })
}

/// The catalogue that has these entries, which must be in the order that [`entries`] gives.
pub fn catalogue_of<'a>(entries: impl Iterator<Item = (&'a str, &'a str, String)>) -> String {
    entries.map(|(file, key, text)| format!("{file}{END_OF_FIELD}{key}{END_OF_FIELD}{text}{END_OF_ENTRY}")).collect()
}

/// A whole number as the language writes it: `12,500`.
pub fn number(number: i64) -> String {
    LANGUAGE.get().map_or_else(|| english_number(number), |language| language.locale.number(number))
}

pub(crate) fn find(file: &str, key: &str) -> Option<&'static str> {
    let texts = &LANGUAGE.get()?.texts;
    Some(texts[texts.binary_search_by(|(name, _)| (*name).cmp(&(file, key))).ok()?].1)
}

pub(crate) fn plural_category(count: u64) -> String {
    let english = || if count == 1 { "one" } else { "other" }.to_owned();
    LANGUAGE.get().map_or_else(english, |language| language.locale.plural_category(count as f64))
}

/// For native builds, which have no `Intl`.
fn english_number(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "−" } else { "" }, groups.join(","))
}
