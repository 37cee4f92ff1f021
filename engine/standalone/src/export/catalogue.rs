//! The words of a maker's site.

use std::collections::BTreeMap;

use tilefair_archive::{SiteFiles, text_of};
use tilefair_core::GameId;
use tilefair_text::{catalogue_of, catalogue_path, entries};

use super::Standalone;
use crate::slots::Slots;
use crate::theme::reworded;

/// The catalogue's files for screens that a maker's site does not have.
const UNSHOWN: [&str; 12] = [
    "achievements",
    "circles",
    "fairground",
    "fairness",
    "home",
    "leaders",
    "records",
    "review_screen",
    "rewards",
    "standing",
    "sync",
    "today",
];
/// What follows a game's name in the names of its own files that are shown. Hints give their reasons from the second.
const GAME_FILES: [&str; 2] = ["", "_review"];
/// The file whose `instead_FILE_KEY` is said in place of an entry that leads to such a screen.
const OWN_FILE: &str = "standalone";

pub(crate) fn is_shown_text(file: &str, slots: &Slots, games: &[GameId]) -> bool {
    let is_shown = |owner: GameId| games.contains(&owner) && GAME_FILES.contains(&&file[owner.name().len()..]);
    let owner = slots.games.iter().map(|game| game.game).find(|game| game.name() == owner_of(file));
    owner.map_or(!UNSHOWN.contains(&file), is_shown)
}

fn owner_of(file: &str) -> &str {
    file.split('_').next().unwrap_or(file)
}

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
