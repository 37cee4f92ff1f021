//! A pack's own translations, each found by the text that it stands for. None of them changes how a level plays.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tilefair_core::{Fault, Item, Keys};
use tilefair_text::{LANGUAGES, Language};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::Level;
use crate::about::chapter_name;
use crate::toml_read::TRANSLATIONS;

/// A language's tag, a text as the pack has it, and its translation.
type Entry = (String, String, String);

/// In order of language, then of the text translated.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translations(Vec<Entry>);

impl Translations {
    pub const NONE: Translations = Translations(Vec::new());

    pub fn get(&self, language: &str, source: &str) -> Option<&str> {
        let place = self.0.binary_search_by(|entry| (entry.0.as_str(), entry.1.as_str()).cmp(&(language, source)));
        Some(&self.0[place.ok()?].2)
    }

    /// A text of the pack, in the player's language if the pack has it in that.
    pub fn shown<'a>(&'a self, source: &'a str) -> &'a str {
        self.get(tilefair_text::language(), source).unwrap_or(source)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_language(&self, language: &str) -> bool {
        self.0.iter().any(|entry| entry.0 == language)
    }

    /// Where several translate one text, the first stays.
    pub fn merged(all: Vec<Translations>) -> Translations {
        Translations::of(all.into_iter().rev().flat_map(|translations| translations.0))
    }

    /// Those of this level's texts.
    pub fn of_level(&self, level: &Level) -> Translations {
        let in_language = |language: &'static str| {
            let entry = move |source: &str| Some((language.into(), source.into(), self.get(language, source)?.into()));
            level.about.texts().filter_map(entry)
        };
        Translations::of(LANGUAGES.iter().flat_map(|language| in_language(language.tag)))
    }

    /// The same translations, for a pack whose texts have been changed by this function.
    pub fn with_sources_changed(&self, change: impl Fn(&str) -> String) -> Translations {
        Translations::of(self.0.iter().map(|(tag, source, text)| (tag.clone(), change(source), text.clone())))
    }

    /// The tables that follow the levels in a file.
    pub fn to_text(&self) -> String {
        let table = |entries: &[Entry]| {
            // Keys are always quoted, because bare ones that differ only in letter case would clash.
            let quoted = |text: &str| TomlStringBuilder::new(text).as_basic().to_toml_value();
            let line = |(_, source, text): &Entry| format!("{} = {}\n", quoted(source), quoted(text));
            format!("\n[{TRANSLATIONS}.{}]\n{}", entries[0].0, entries.iter().map(line).collect::<String>())
        };
        self.0.chunk_by(|one, next| one.0 == next.0).map(table).collect()
    }

    /// Also gives a note if any translation is of no text in the pack, which is how a mistyped text shows.
    pub(crate) fn read(
        item: &Item,
        title: Option<&str>,
        levels: &[Level],
    ) -> Result<(Translations, Option<String>), Fault> {
        let texts: BTreeSet<&str> = levels.iter().flat_map(|level| level.about.texts()).chain(title).collect();
        let chapters: BTreeSet<&str> = levels.iter().filter_map(|level| level.about.chapter.as_deref()).collect();
        let (mut entries, mut note) = (Vec::new(), None);
        for (tag, table) in item.table(TRANSLATIONS)?.iter() {
            let (language, table) = language_table(tag, table)?;
            for (source, item) in table.iter() {
                let text = translation(source, item, chapters.contains(source))?;
                if !texts.contains(source) && note.is_none() {
                    let (line, quoted) = (item.line.unwrap_or(1), Fault::quote(source));
                    note = Some(format!("line {line} translates {quoted}, but no title or level here has that text"));
                }
                entries.push((language.tag.to_owned(), source.to_owned(), text));
            }
        }
        Ok((Translations::of(entries.into_iter()), note))
    }

    /// Of two for one text, the later stays.
    fn of(entries: impl Iterator<Item = Entry>) -> Translations {
        let mut sorted = BTreeMap::new();
        entries.for_each(|(tag, source, text)| drop(sorted.insert((tag, source), text)));
        Translations(sorted.into_iter().map(|((tag, source), text)| (tag, source, text)).collect())
    }
}

fn language_table<'a>(tag: &str, item: &'a Item) -> Result<(&'static Language, &'a Keys), Fault> {
    let Some(language) = Language::find(tag) else {
        let (quoted, tags) = (Fault::quote(tag), LANGUAGES.map(|language| language.tag).join(", "));
        return Err(Fault::new(
            item.line,
            format!("`translations` has the language {quoted}, which is not one of {tags}"),
        ));
    };
    Ok((language, item.table(&format!("{TRANSLATIONS}.{}", language.tag))?))
}

fn translation(source: &str, item: &Item, is_chapter: bool) -> Result<String, Fault> {
    let refuse = |why: &str| Fault::new(item.line, format!("the translation of {} {why}", Fault::quote(source)));
    match item.text("") {
        Err(_) => Err(refuse("must be text in quotes, as must the text before `=`")),
        Ok(text) if text.trim().is_empty() => Err(refuse("is empty; translate it, or leave the line out")),
        Ok(_) if is_chapter => chapter_name(item),
        Ok(text) => Ok(text.to_owned()),
    }
}
