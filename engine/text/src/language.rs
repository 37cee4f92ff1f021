//! The language in use. Like a process's locale, it is set once by the shell and read anywhere.

use std::cell::Cell;
use std::collections::BTreeMap;

/// How a language writes numbers. In a browser, `Intl` knows.
pub trait Locale {
    /// The plural category of a count, as Unicode names them: `one`, `few`, `other`.
    fn plural_category(&self, count: f64) -> String;
    fn number(&self, number: i64) -> String;
}

struct Language {
    /// By the file's name, then by the entry's full key.
    texts: BTreeMap<String, BTreeMap<String, String>>,
    locale: Box<dyn Locale>,
}

thread_local! {
    static LANGUAGE: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

/// Where the site keeps a language's catalogue.
pub fn catalogue_path(language: &str) -> String {
    format!("text/{language}.json")
}

/// Switches to a catalogue. The one before is never freed, because screens may still hold its text.
pub fn install(catalogue: &str, locale: Box<dyn Locale>) -> Result<(), serde_json::Error> {
    LANGUAGE.set(Some(Box::leak(Box::new(Language { texts: serde_json::from_str(catalogue)?, locale }))));
    Ok(())
}

/// A whole number as the language writes it: `12,500`.
pub fn number(number: i64) -> String {
    LANGUAGE.get().map_or_else(|| english_number(number), |language| language.locale.number(number))
}

pub(crate) fn find(file: &str, key: &str) -> Option<&'static str> {
    Some(LANGUAGE.get()?.texts.get(file)?.get(key)?)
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
