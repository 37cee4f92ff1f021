//! A pack in the making.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tilefair_core::{Fault, Keys, Value, stable_hash};
use tilefair_levels::{KeyChange, Pack, Translations, open, read_keys, write_keys};

use crate::level::{EditableGames, LevelDocument};
use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackDraft {
    pub title: String,
    pub author: String,
    /// Each is the text of a level file.
    pub levels: Vec<String>,
    /// Those that its file came with.
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    pub translations: Translations,
}

impl PackDraft {
    /// Its title, or words that say it has none.
    pub fn shown_title(&self) -> &str {
        if self.title.trim().is_empty() { text::untitled_pack() } else { self.title.trim() }
    }

    /// Adds levels at the end. Players' progress is tied to ids, so each gets one that is its own wherever it is moved.
    pub fn add(&mut self, levels: &[String], games: EditableGames) -> Result<(), Fault> {
        Pack::check_count(self.levels.len() + levels.len(), None)?;
        let mut taken = self.ids(games);
        for text in levels {
            let document = LevelDocument::new(text, games);
            let free = document.id().into_iter().chain(made_up_ids(text)).find(|id| taken.insert(id.clone()));
            self.levels.push(document.with([KeyChange::new("id", free)]).text().to_owned());
        }
        Ok(())
    }

    /// The id of the level at a place or, if it has lost its own, one that no other has.
    pub(crate) fn id_for(&self, place: usize, games: EditableGames) -> Option<String> {
        let text = self.levels.get(place)?;
        LevelDocument::new(text, games).id().or_else(|| {
            let taken = self.ids(games);
            made_up_ids(text).find(|id| !taken.contains(id))
        })
    }

    fn ids(&self, games: EditableGames) -> BTreeSet<String> {
        self.levels.iter().filter_map(|text| LevelDocument::new(text, games).id()).collect()
    }

    /// The place of the first level of this name.
    pub fn place_of(&self, name: &str, games: EditableGames) -> Option<usize> {
        self.levels.iter().position(|text| LevelDocument::new(text, games).name().as_deref() == Some(name))
    }

    /// Puts a level in another's place. It takes over that one's id, and so the players' progress in it, and any chapter
    /// that it starts.
    pub fn replace(&mut self, place: usize, level: &LevelDocument, games: EditableGames) {
        if let Some(id) = self.id_for(place, games) {
            let chapter = LevelDocument::new(&self.levels[place], games).chapter().or_else(|| level.chapter());
            level
                .with([KeyChange::set("id", id), KeyChange::new("chapter", chapter)])
                .text()
                .clone_into(&mut self.levels[place]);
        }
    }

    /// Takes the level from one place and puts it in at another.
    pub fn shift(&mut self, from: usize, to: usize) {
        if from.max(to) < self.levels.len() {
            let level = self.levels.remove(from);
            self.levels.insert(to, level);
        }
    }

    /// The pack's file, and the pack that it opens as. A refusal names the level that causes it.
    pub fn finish(&self, games: EditableGames) -> Result<(String, Pack), String> {
        let member = |(level, number): (&String, usize)| {
            let refuse = |fault: &Fault| text::in_level(&fault.cause, number);
            let document = LevelDocument::new(level, games);
            let own = document.level().map_err(refuse)?.written().iter().filter(|(name, _)| *name != "format");
            Ok(own.map(|(name, item)| (name.to_owned(), item.clone())).collect::<Keys>())
        };
        let members = self.levels.iter().zip(1..).map(member).collect::<Result<Vec<Keys>, String>>()?;
        let mut keys = Keys::default().with("format", 1_u8).with("title", self.shown_title());
        keys.put_some("author", Some(self.author.trim()).filter(|author| !author.is_empty()));
        keys.put("level", Value::list(members));
        let file = write_keys(&keys) + &self.translations.to_text();
        let pack = open(file.as_bytes(), &games.games).map_err(|fault| match level_at_line(&file, fault.line) {
            Some(number) => text::in_level(&fault.cause, number),
            None => fault.cause,
        })?;
        Ok((file, pack))
    }
}

fn made_up_ids(text: &str) -> impl Iterator<Item = String> {
    (0_u32..).map(|turn| format!("{:06x}", stable_hash(text.bytes().chain(turn.to_le_bytes())) >> 40))
}

/// The number, from 1, of the level that a line of a pack's file belongs to.
fn level_at_line(file: &str, line: Option<u32>) -> Option<usize> {
    let (line, keys) = (line?, read_keys(file).ok()?);
    let begun = keys.list("level").ok()??.iter().filter(|level| level.line.is_some_and(|start| start <= line)).count();
    (begun > 0).then_some(begun)
}

/// A name that any system takes for a file, made of a title's letters and digits.
///
/// ```
/// assert_eq!(tilefair_studio::file_name("../Piña Colada!", "level", "toml"), "piña-colada.toml");
/// assert_eq!(tilefair_studio::file_name("?", "level", "toml"), "level.toml");
/// ```
pub fn file_name(title: &str, otherwise: &str, extension: &str) -> String {
    const LONGEST: usize = 60;
    let start: String = title.to_lowercase().chars().take(LONGEST).collect();
    let words: Vec<&str> =
        start.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.{extension}", if words.is_empty() { otherwise.to_owned() } else { words.join("-") })
}
