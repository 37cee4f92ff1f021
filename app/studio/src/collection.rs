//! A pack in the making.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tilefair_core::{Fault, Keys, Value, stable_hash};
use tilefair_levels::{Pack, open, read_keys, write_keys};
use tilefair_text::studio as text;

use crate::Document;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub title: String,
    pub author: String,
    /// Each is the text of a level file.
    pub levels: Vec<String>,
}

impl Collection {
    /// Adds levels at the end. Players' progress is tied to ids, so each gets one that is its own wherever it is moved.
    pub fn add(&mut self, levels: &[String]) -> Result<(), Fault> {
        Pack::check_count(self.levels.len() + levels.len(), None)?;
        let mut taken: BTreeSet<String> = self.levels.iter().filter_map(|text| id(&Document::new(text))).collect();
        for text in levels {
            let document = Document::new(text);
            let made_up =
                (0_u32..).map(|turn| format!("{:06x}", stable_hash(text.bytes().chain(turn.to_le_bytes())) >> 40));
            let free = id(&document).into_iter().chain(made_up).find(|id| taken.insert(id.clone()));
            self.levels.push(document.with([("id", free.map(Value::from))]).text().to_owned());
        }
        Ok(())
    }

    /// The place of the first level of this name.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.levels.iter().position(|text| Document::new(text).name().as_deref() == Some(name))
    }

    /// Puts a level in another's place. It takes over that one's id, and so the players' progress in it.
    pub fn replace(&mut self, place: usize, level: &Document) {
        if let Some(old) = self.levels.get_mut(place) {
            *old = level.with([("id", id(&Document::new(&*old)).map(Value::from))]).text().to_owned();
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
    pub fn finish(&self) -> Result<(String, Pack), String> {
        let member = |(level, number): (&String, usize)| {
            let refuse = |fault: &Fault| text::in_level(&fault.cause, number);
            Document::new(level).level().map_err(refuse)?;
            let keys = read_keys(level).map_err(|fault| refuse(&fault))?;
            let own = keys.iter().filter(|(name, _)| *name != "format");
            Ok(own.map(|(name, item)| (name.to_owned(), item.clone())).collect::<Keys>())
        };
        let members = self.levels.iter().zip(1..).map(member).collect::<Result<Vec<Keys>, String>>()?;
        let given = |words: &str| Some(words.trim().to_owned()).filter(|words| !words.is_empty());
        let mut keys = Keys::default();
        keys.put("format", 1_u8);
        keys.put("title", given(&self.title).unwrap_or_else(|| text::UNTITLED_PACK.to_owned()));
        keys.put_some("author", given(&self.author));
        keys.put("level", Value::list(members));
        let file = write_keys(&keys);
        let pack = open(file.as_bytes()).map_err(|fault| fault.cause)?;
        Ok((file, pack))
    }
}

fn id(document: &Document) -> Option<String> {
    document.words("id").filter(|id| !id.trim().is_empty())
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
