//! Players' progress is tied to the `id` of a pack's level, so it outlives whatever is pasted over the level.

use tilefair_core::Keys;
use tilefair_levels::{KeyChange, write_keys};

use crate::level::LevelDocument;

pub(super) struct MemberId {
    id: String,
    /// The `id` and the other keys of the last text that could be read.
    seen: Option<(Option<String>, String)>,
}

impl MemberId {
    pub fn new(id: String) -> MemberId {
        MemberId { id, seen: None }
    }

    /// An edit that changes the id and nothing else is the maker's own choice of one.
    pub fn follow(&mut self, document: &LevelDocument) {
        let Some(keys) = document.keys() else { return };
        let others = keys.iter().filter(|(name, _)| *name != "id").map(|(name, item)| (name.to_owned(), item.clone()));
        let (id, others) = (document.id(), write_keys(&others.collect::<Keys>()));
        let is_chosen = self.seen.as_ref().is_some_and(|(old_id, old_others)| *old_id != id && *old_others == others);
        if let Some(id) = id.as_ref().filter(|_| is_chosen) {
            self.id.clone_from(id);
        }
        self.seen = Some((id, others));
    }

    /// What puts the id back, if the text has lost it.
    pub fn restoring(&self, document: &LevelDocument) -> Option<KeyChange> {
        (document.id().as_ref() != Some(&self.id)).then(|| KeyChange::set("id", self.id.as_str()))
    }
}
