//! A maker's work in progress, and where it is kept.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tilefair_levels::{FileFault, Kind, Level, Pack, open};
use tilefair_runtime::{Store, Stored};

use crate::{Collection, Document};

const DRAFTS: &str = "draft/";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// When it was last changed, in milliseconds since 1970.
    pub changed: u64,
    pub work: Work,
}

impl Stored for Draft {
    const FORMAT: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    /// A level's text, faults and all.
    Level(String),
    Pack(Collection),
}

impl Work {
    /// Opens named files of any kind. One level keeps its comments, and opens even with a fault, to be mended.
    pub fn open(files: Vec<(String, Vec<u8>)>) -> Result<Work, FileFault> {
        let [(name, bytes)] = files.as_slice() else { return Pack::from_files(files).map(|pack| Work::of(&pack)) };
        let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= Level::MAX_BYTES);
        let document = text.map(|text| Document::new(text.trim_start_matches('\u{feff}').replace("\r\n", "\n")));
        match document.filter(|document| document.game().is_some()) {
            Some(document) => Ok(Work::Level(document.text().to_owned())),
            None => open(bytes).map(|pack| Work::of(&pack)).map_err(|fault| FileFault::new(name, fault)),
        }
    }

    pub fn of(pack: &Pack) -> Work {
        let mut levels: Vec<_> = pack.levels.iter().map(|level| Document::of_level(level).text().to_owned()).collect();
        if levels.len() == 1 && pack.kind != Kind::Pack {
            return Work::Level(levels.remove(0));
        }
        let (title, author) = (pack.title.clone().unwrap_or_default(), pack.author.clone().unwrap_or_default());
        Work::Pack(Collection { title, author, levels })
    }

    pub fn levels(&self) -> &[String] {
        match self {
            Work::Level(text) => std::slice::from_ref(text),
            Work::Pack(collection) => &collection.levels,
        }
    }

    pub fn levels_mut(&mut self) -> &mut [String] {
        match self {
            Work::Level(text) => std::slice::from_mut(text),
            Work::Pack(collection) => &mut collection.levels,
        }
    }
}

/// The place of one draft, as one tab sees it. Of two drafts that have gone separate ways, both are kept.
#[derive(Clone, Debug)]
pub struct Desk {
    number: u64,
    /// The work as this tab last read or wrote it.
    known: Work,
}

fn name(number: u64) -> String {
    format!("{DRAFTS}{number}")
}

fn load(store: &impl Store, number: u64) -> Option<Draft> {
    store.load(&name(number)).ok()?
}

impl Desk {
    /// Stores a new draft, and gives its number.
    pub fn add(store: &impl Store, draft: &Draft) -> u64 {
        let number = (draft.changed..u64::MAX).find(|&number| store.get(&name(number)).is_none()).unwrap_or(0);
        store.store(&name(number), &draft.to_json());
        number
    }

    /// Every draft with its number, the last changed first.
    pub fn all(store: &impl Store) -> Vec<(u64, Draft)> {
        let numbers = store.names().into_iter().filter_map(|name| name.strip_prefix(DRAFTS)?.parse().ok());
        let mut drafts: Vec<_> = numbers.filter_map(|number| Some((number, load(store, number)?))).collect();
        drafts.sort_by_key(|(number, draft)| Reverse((draft.changed, *number)));
        drafts
    }

    pub fn remove(store: &impl Store, number: u64) {
        store.remove(&name(number));
    }

    pub fn open(store: &impl Store, number: u64) -> Option<Desk> {
        Some(Desk { number, known: load(store, number)?.work })
    }

    pub fn work(&self) -> &Work {
        &self.known
    }

    /// Takes in what a study has found for one level. It can be found again, so it never displaces another tab's work.
    pub fn amend(&mut self, store: &impl Store, index: usize, text: &str) {
        if self.known.levels().get(index).is_none_or(|level| level == text) {
            return;
        }
        let stored = load(store, self.number).filter(|stored| stored.work == self.known);
        text.clone_into(&mut self.known.levels_mut()[index]);
        if let Some(Draft { changed, .. }) = stored {
            store.store(&name(self.number), &Draft { changed, work: self.known.clone() }.to_json());
        }
    }

    /// Changes the work and stores it. What another tab has put here meanwhile becomes a draft of its own.
    pub fn change(&mut self, store: &impl Store, now: u64, change: impl FnOnce(&mut Work)) {
        let mut work = self.known.clone();
        change(&mut work);
        if work == self.known {
            return;
        }
        if let Some(theirs) = load(store, self.number).filter(|theirs| ![&self.known, &work].contains(&&theirs.work)) {
            Desk::add(store, &theirs);
        }
        let draft = Draft { changed: now, work };
        store.store(&name(self.number), &draft.to_json());
        self.known = draft.work;
    }
}
