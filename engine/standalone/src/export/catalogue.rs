//! The words of a maker's site.

use std::collections::BTreeMap;

use tilefair_archive::{SiteFiles, text_of};
use tilefair_text::{catalogue_of, catalogue_path, entries};

use super::Standalone;
use crate::shown_text::{is_shown_text, owner_of};
use crate::theme::reworded;

/// The file whose `instead_FILE_KEY` is said in place of an entry that leads to such a screen.
const OWN_FILE: &str = "standalone";

pub(super) fn write(site: &mut SiteFiles, standalone: &Standalone<'_>) -> Result<(), String> {
    let (path, games, title) = (catalogue_path("en", false), standalone.games(), standalone.title());
    let ours = text_of(site, &path)?;
    // A game's noun may mean something else outside it: a piece that is a star is not a star that is earned.
    let is_noun = |word: &String| standalone.slots.games.iter().any(|game| game.nouns.contains(word));
    let words_with = |nouns: &[String]| -> BTreeMap<String, String> {
        let changed =
            standalone.theme.words.clone().into_iter().filter(|(word, _)| nouns.contains(word) || !is_noun(word));
        changed.chain([("tilefair".to_owned(), title.clone())]).collect()
    };
    let by_game: BTreeMap<_, _> =
        standalone.slots.games.iter().map(|it| (it.game.name(), words_with(&it.nouns))).collect();
    let words = words_with(&[]);

    let instead = entries(ours).filter(|(file, ..)| *file == OWN_FILE);
    let instead =
        instead.filter_map(|(_, key, text)| Some((key.strip_prefix("instead_")?.replacen('_', ".", 1), text)));
    let mut sentences: BTreeMap<String, String> = instead.map(|(key, text)| (key, reworded(text, &words))).collect();
    sentences.insert("app.name".to_owned(), title.clone());
    if let [game] = games[..] {
        sentences
            .extend(["app.page_title".to_owned(), format!("{}.title", game.name())].map(|key| (key, title.clone())));
    }
    sentences.extend(standalone.theme.text.clone());

    let shown = entries(ours).filter(|(file, ..)| is_shown_text(file, standalone.slots, &games));
    let catalogue = catalogue_of(shown.map(|(file, key, text)| match sentences.get(&format!("{file}.{key}")) {
        _ if file == OWN_FILE => (file, key, text.to_owned()),
        Some(sentence) => (file, key, sentence.clone()),
        None => (file, key, reworded(text, by_game.get(owner_of(file)).unwrap_or(&words))),
    }));
    site.insert(path, catalogue.into_bytes());
    Ok(())
}
