//! The words of a maker's site.

use std::collections::BTreeMap;

use tilefair_archive::{SiteFiles, text_of};
use tilefair_text::{ENGLISH, Language, catalogue_of, catalogue_path, entries};

use super::Standalone;
use crate::shown_text::{is_shown_text, owner_of};
use crate::theme::reworded;

/// The file whose `instead_FILE_KEY` is said in place of an entry that leads to such a screen.
const OWN_FILE: &str = "standalone";
/// In these, "Tilefair" means us.
const UNTHEMED: [&str; 2] = [OWN_FILE, "language"];

/// A file, a key and its text.
type Entry<'a> = (&'a str, &'a str, String);

pub(super) fn write(site: &mut SiteFiles, standalone: &Standalone<'_>) -> Result<(), String> {
    let english = text_of(site, &catalogue_path(ENGLISH.tag, false))?.to_owned();
    let shown = shown(&english, standalone);
    let (plain, themed) = (titled(&shown, standalone, ENGLISH), themed(&shown, standalone));
    let changes = themed.iter().zip(&plain).filter(|(themed, plain)| themed != plain);
    let changed: Vec<(&str, &str)> = changes.map(|((file, key, _), _)| (*file, without_form(key))).collect();
    for language in standalone.languages(site).into_iter().filter(|language| *language != ENGLISH) {
        let path = catalogue_path(language.tag, false);
        let translated = titled(&self::shown(text_of(site, &path)?, standalone), standalone, language);
        // Our translation of a sentence that the theme changes would name pieces that are not there.
        let catalogue = catalogue_of(translated.into_iter().map(|(file, key, text)| {
            let is_changed = changed.contains(&(file, without_form(key)));
            let makers = is_changed.then(|| makers_sentence(&themed, (file, key), standalone, language)).flatten();
            (file, key, makers.unwrap_or(text))
        }));
        site.insert(path, catalogue.into_bytes());
    }
    site.insert(catalogue_path(ENGLISH.tag, false), catalogue_of(themed.into_iter()).into_bytes());
    Ok(())
}

/// The entries of a catalogue that the site shows, in the words that suit it.
fn shown<'a>(catalogue: &'a str, standalone: &Standalone<'_>) -> Vec<Entry<'a>> {
    let instead = entries(catalogue).filter(|(file, ..)| *file == OWN_FILE);
    let instead: BTreeMap<(&str, &str), &str> =
        instead.filter_map(|(_, key, text)| Some((key.strip_prefix("instead_")?.split_once('_')?, text))).collect();
    let games = standalone.games();
    let shown = entries(catalogue).filter(|(file, ..)| is_shown_text(file, standalone.slots, &games));
    shown.map(|(file, key, text)| (file, key, instead.get(&(file, key)).copied().unwrap_or(text).to_owned())).collect()
}

/// With the maker's title in place of our name.
fn titled<'a>(shown: &[Entry<'a>], standalone: &Standalone<'_>, language: Language) -> Vec<Entry<'a>> {
    let (title, games) = (standalone.title_in(language), standalone.games());
    let entry = |&(file, key, ref text): &Entry<'a>| match (file, key) {
        _ if is_title(file, key, &games) => (file, key, title.clone()),
        _ if UNTHEMED.contains(&file) => (file, key, text.clone()),
        _ => (file, key, text.replace("Tilefair", &title)),
    };
    shown.iter().map(entry).collect()
}

fn is_title(file: &str, key: &str, games: &[tilefair_core::GameId]) -> bool {
    let is_of_only_game = |game: &str| (file, key) == ("app", "page_title") || (file, key) == (game, "title");
    (file, key) == ("app", "name") || matches!(games, [game] if is_of_only_game(game.name()))
}

/// English, with the maker's title, words and sentences.
fn themed<'a>(shown: &[Entry<'a>], standalone: &Standalone<'_>) -> Vec<Entry<'a>> {
    let (title, games) = (standalone.title_in(ENGLISH), standalone.games());
    // A game's noun may mean something else outside it: a piece that is a star is not a star that is earned.
    let is_noun = |word: &String| standalone.slots.games.iter().any(|game| game.nouns.contains(word));
    let words_with = |nouns: &[String]| -> BTreeMap<String, String> {
        let changed =
            standalone.theme.words.clone().into_iter().filter(|(word, _)| nouns.contains(word) || !is_noun(word));
        changed.collect()
    };
    let by_game: BTreeMap<_, _> =
        standalone.slots.games.iter().map(|it| (it.game.name(), words_with(&it.nouns))).collect();
    let words = words_with(&[]);
    let entry = |&(file, key, ref text): &Entry<'a>| match standalone.theme.text.get(&format!("{file}.{key}")) {
        _ if file == OWN_FILE => (file, key, text.clone()),
        Some(sentence) => (file, key, sentence.clone()),
        None if UNTHEMED.contains(&file) => (file, key, text.clone()),
        None if is_title(file, key, &games) => (file, key, title.clone()),
        None => (file, key, reworded(text, by_game.get(owner_of(file)).unwrap_or(&words)).replace("Tilefair", &title)),
    };
    shown.iter().map(entry).collect()
}

/// What the theme says in English for an entry of a translation, or the pack's translation of that.
fn makers_sentence(
    themed: &[Entry<'_>],
    (file, key): (&str, &str),
    standalone: &Standalone<'_>,
    language: Language,
) -> Option<String> {
    let key = match key.rsplit_once('.') {
        Some((name, form)) if without_form(key) == name && !language.plurals.is_for_one_number(form) => {
            format!("{name}.other")
        }
        _ => key.to_owned(),
    };
    let (.., sentence) = themed.iter().find(|entry| (entry.0, entry.1) == (file, &key))?;
    Some(standalone.pack.translations.get(language.tag, sentence).unwrap_or(sentence).to_owned())
}

/// `moves` for `moves.one`, but a list's `praise.0` as it is.
fn without_form(key: &str) -> &str {
    key.rsplit_once('.').filter(|(_, form)| form.parse::<usize>().is_err()).map_or(key, |(name, _)| name)
}
