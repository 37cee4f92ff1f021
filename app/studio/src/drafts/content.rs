//! What a draft holds.

use serde::{Deserialize, Serialize};
use tilefair_levels::{Pack, PackKind};

use super::pack::PackDraft;
use crate::level::{EditableGames, LevelDocument};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DraftContent {
    /// A level's text, faults and all.
    Level(String),
    Pack(PackDraft),
}

impl DraftContent {
    pub fn of(pack: &Pack) -> DraftContent {
        let mut levels: Vec<String> = pack.levels.iter().map(LevelDocument::text_of).collect();
        if levels.len() == 1 && pack.kind != PackKind::Pack && pack.translations.is_empty() {
            return DraftContent::Level(levels.remove(0));
        }
        let (title, author) = (pack.title.clone().unwrap_or_default(), pack.author.clone().unwrap_or_default());
        DraftContent::Pack(PackDraft { title, author, levels, translations: pack.translations.clone() })
    }

    pub fn title(&self, games: EditableGames) -> String {
        match self {
            DraftContent::Level(text) => LevelDocument::new(text, games).title(),
            DraftContent::Pack(pack) => pack.shown_title().to_owned(),
        }
    }

    pub fn as_pack(&self) -> Option<&PackDraft> {
        if let DraftContent::Pack(pack) = self { Some(pack) } else { None }
    }

    pub fn levels(&self) -> &[String] {
        match self {
            DraftContent::Level(text) => std::slice::from_ref(text),
            DraftContent::Pack(pack) => &pack.levels,
        }
    }

    pub fn levels_mut(&mut self) -> &mut [String] {
        match self {
            DraftContent::Level(text) => std::slice::from_mut(text),
            DraftContent::Pack(pack) => &mut pack.levels,
        }
    }
}
