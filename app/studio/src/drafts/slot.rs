//! Where drafts are stored.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tilefair_app::Storage;
use tilefair_session::Stored;

use super::content::DraftContent;

const DRAFTS: &str = "draft/";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// When it was last changed, in milliseconds since 1970.
    pub changed: u64,
    #[serde(rename = "work")]
    pub content: DraftContent,
}

impl Stored for Draft {
    const FORMAT: u32 = 1;
}

/// The place of one draft, as one tab sees it. Of two drafts that have gone separate ways, both are kept.
#[derive(Clone, Debug)]
pub struct DraftSlot {
    number: u64,
    /// The content as this tab last read or wrote it.
    known: DraftContent,
}

fn name(number: u64) -> String {
    format!("{DRAFTS}{number}")
}

fn load(storage: &Storage, number: u64) -> Option<Draft> {
    storage.load(&name(number)).ok()?
}

impl DraftSlot {
    /// Stores a new draft, and gives its number.
    pub fn add(storage: &Storage, draft: &Draft) -> u64 {
        let number = (draft.changed..u64::MAX).find(|&number| storage.get(&name(number)).is_none()).unwrap_or(0);
        storage.store(&name(number), &draft.to_json());
        number
    }

    /// Every draft with its number, the last changed first.
    pub fn all(storage: &Storage) -> Vec<(u64, Draft)> {
        let numbers = storage.names().into_iter().filter_map(|name| name.strip_prefix(DRAFTS)?.parse().ok());
        let mut drafts: Vec<_> = numbers.filter_map(|number| Some((number, load(storage, number)?))).collect();
        drafts.sort_by_key(|(number, draft)| Reverse((draft.changed, *number)));
        drafts
    }

    pub fn remove(storage: &Storage, number: u64) {
        storage.remove(&name(number));
    }

    pub fn open(storage: &Storage, number: u64) -> Option<DraftSlot> {
        Some(DraftSlot { number, known: load(storage, number)?.content })
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn content(&self) -> &DraftContent {
        &self.known
    }

    /// Takes in what a study has found for one level. It can be found again, so it never displaces another tab's work.
    pub fn amend(&mut self, storage: &Storage, index: usize, text: &str) {
        if self.known.levels().get(index).is_none_or(|level| level == text) {
            return;
        }
        let stored = load(storage, self.number).filter(|stored| stored.content == self.known);
        text.clone_into(&mut self.known.levels_mut()[index]);
        if let Some(Draft { changed, .. }) = stored {
            storage.store(&name(self.number), &Draft { changed, content: self.known.clone() }.to_json());
        }
    }

    /// Changes the content and stores it. What another tab has put here meanwhile becomes a draft of its own.
    pub fn change(&mut self, storage: &Storage, now: u64, change: impl FnOnce(&mut DraftContent)) {
        let mut content = self.known.clone();
        change(&mut content);
        if content == self.known {
            return;
        }
        let is_different = |theirs: &Draft| ![&self.known, &content].contains(&&theirs.content);
        if let Some(theirs) = load(storage, self.number).filter(is_different) {
            DraftSlot::add(storage, &theirs);
        }
        let draft = Draft { changed: now, content };
        storage.store(&name(self.number), &draft.to_json());
        self.known = draft.content;
    }
}
