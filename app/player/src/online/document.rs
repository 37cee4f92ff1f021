//! What a sync holds before it is encrypted, and how it merges with a device.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};
use tilefair_session::{DecodeError, Stored};

use super::context::Looks;
use super::pairing::Common;
use crate::posting::Entrant;
use crate::progress::Progress;
use crate::records::Statistics;
use crate::storage::{Merged, Storage};

/// Several times what a browser lets a site store.
const MOST_UNPACKED_BYTES: usize = 16 << 20;

/// The texts are as a store holds them, each with its own format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Document {
    progress: String,
    statistics: String,
    entrant: Option<String>,
    #[serde(default)]
    looks: Looks,
}

impl Stored for Document {
    const FORMAT: u32 = 1;
}

pub(super) struct Merge {
    pub document: Document,
    /// Whether it holds anything that the sync lacks.
    pub is_news: bool,
}

impl Document {
    pub fn empty() -> Document {
        let (progress, statistics) = (Progress::default().to_json(), Statistics::default().to_json());
        Document { progress, statistics, entrant: None, looks: Looks::new() }
    }

    pub fn pack(&self) -> Vec<u8> {
        compress_to_vec_zlib(self.to_json().as_bytes(), 6)
    }

    pub fn unpack(bytes: &[u8]) -> Result<Document, DecodeError> {
        let json = decompress_to_vec_zlib_with_limit(bytes, MOST_UNPACKED_BYTES).unwrap_or_default();
        Document::from_json(&String::from_utf8_lossy(&json))
    }

    /// What a device that has just merged it will have in common with the sync, once the server holds it.
    pub fn common_with(&self, storage: &Storage) -> Common {
        let entrant = self.entrant.clone().filter(|theirs| storage.get(Entrant::NAME).as_ref() == Some(theirs));
        Common { entrant, looks: self.looks.clone() }
    }

    /// Merges it into a store and the device's looks: all of it or, if any part cannot be read, none. `common` follows
    /// whatever the device takes over.
    pub fn merge_into(&self, storage: &Storage, looks: &mut Looks, common: &mut Common) -> Result<Merge, DecodeError> {
        let (progress, statistics) = (Progress::from_json(&self.progress)?, Statistics::from_json(&self.statistics)?);
        self.entrant.as_deref().map(Entrant::from_json).transpose()?;
        let ((progress, has_progress), (statistics, has_counts)) =
            (merged(storage, progress), merged(storage, statistics));
        let entrant = self.merge_entrant(storage, &mut common.entrant);
        let looks = self.merge_looks(looks, &mut common.looks);
        let is_news = has_progress || has_counts || entrant != self.entrant || looks != self.looks;
        Ok(Merge { document: Document { progress, statistics, entrant, looks }, is_news })
    }

    /// Where the sync's look has changed it is taken, and otherwise the device's stays. Those of games that this release
    /// lacks are passed on.
    fn merge_looks(&self, ours: &mut Looks, common: &mut Looks) -> Looks {
        let mut merged = self.looks.clone();
        for (key, own) in ours {
            let theirs = self.looks.get(key).cloned().unwrap_or_default();
            if common.get(key).map_or("", String::as_str) != theirs {
                own.clone_from(&theirs);
                common.insert(key.clone(), theirs);
            } else if *own != theirs {
                merged.insert(key.clone(), own.clone());
            }
        }
        merged
    }

    /// An entrant can be renamed and deleted, so whichever side has changed it wins. Two players' keys that meet both
    /// stay where they are, as each is the only way to its own entries.
    fn merge_entrant(&self, storage: &Storage, common: &mut Option<String>) -> Option<String> {
        let (ours, theirs) = (storage.get(Entrant::NAME), self.entrant.clone());
        let key = |text: &Option<String>| Some(Entrant::from_json(text.as_ref()?).ok()?.key().to_owned());
        let is_ours_changed = ours != *common;
        if is_ours_changed && (theirs == *common || theirs.is_none()) {
            return ours;
        }
        if !is_ours_changed || ours.is_none() || key(&ours) == key(&theirs) {
            match &theirs {
                Some(text) => _ = storage.store(Entrant::NAME, text),
                None => Entrant::forget(storage),
            }
            common.clone_from(&theirs);
        }
        theirs
    }
}

/// The text of both copies together, and whether that is more than theirs.
fn merged<T: Merged>(storage: &Storage, theirs: T) -> (String, bool) {
    let mut both = theirs.clone();
    storage.change(&mut both, |_| ());
    (both.to_json(), both != theirs)
}
