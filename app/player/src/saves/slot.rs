//! Where games in progress are kept. Of two games that have gone separate ways, both are kept.

use tilefair_session::{DecodeError, Origin, Stored};

use super::saved_game::SavedGame;
use crate::storage::Storage;

pub(crate) const SAVES: &str = "save/";
pub(crate) const CONFLICTS: &str = "spare/";

/// The place of one game, such as `stars/play/classic`, as one tab sees it.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    place: String,
    /// The text that this tab last read or wrote, and the fingerprint of its game.
    known: Option<(String, u64)>,
    was_in_progress: bool,
}

/// A game that another tab, or an import, would have displaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConflictSave {
    pub place: String,
    pub save: SavedGame,
}

impl SaveSlot {
    pub fn new(place: impl Into<String>) -> SaveSlot {
        SaveSlot { place: place.into(), known: None, was_in_progress: false }
    }

    fn name(&self) -> String {
        format!("{SAVES}{}", self.place)
    }

    pub(crate) fn is_taken(&self, storage: &Storage) -> bool {
        storage.get(&self.name()).is_some()
    }

    pub fn load(&mut self, storage: &Storage) -> Option<SavedGame> {
        let save = storage.load::<SavedGame>(&self.name()).ok().flatten();
        self.known = storage.get(&self.name()).zip(save.as_ref().map(|save| save.fingerprint()));
        self.was_in_progress = save.as_ref().is_some_and(|save| save.is_in_progress());
        save
    }

    /// Sets aside a save that was read but would not play.
    pub fn reject(&mut self, storage: &Storage, why: &DecodeError) {
        storage.give_up_on(&self.name(), why);
        (self.known, self.was_in_progress) = (None, false);
    }

    /// Makes a conflict save of the game that is here, to leave room for another.
    pub fn set_aside(&mut self, storage: &Storage) {
        if let Some(save) = self.load(storage) {
            ConflictSave::keep(storage, &self.place, &save);
        }
    }

    /// The game that another tab has put here since this one last looked.
    pub fn changed_elsewhere(&self, storage: &Storage) -> Option<SavedGame> {
        let text = storage.get(&self.name())?;
        if self.known.as_ref().is_some_and(|(known, _)| *known == text) {
            return None;
        }
        storage.load::<SavedGame>(&self.name()).ok().flatten().filter(|theirs| !self.knows(theirs))
    }

    /// Whether another tab has finished with the game that this one has in progress, and has tidied it away.
    pub(crate) fn is_finished_elsewhere(&self, storage: &Storage) -> bool {
        self.was_in_progress && storage.get(&self.name()).is_none()
    }

    fn knows(&self, save: &SavedGame) -> bool {
        self.known.as_ref().is_some_and(|(_, fingerprint)| *fingerprint == save.fingerprint())
    }

    /// A tab with nothing new to add never displaces another's game.
    pub fn put(&mut self, storage: &Storage, save: &SavedGame) {
        if let Some(theirs) = self.changed_elsewhere(storage) {
            if self.knows(save) {
                return;
            }
            if !save.contains(&theirs) {
                ConflictSave::keep(storage, &self.place, &theirs);
            }
            ConflictSave::drop_within(storage, &self.place, save);
        }
        let text = save.to_json();
        storage.store(&self.name(), &text);
        (self.known, self.was_in_progress) = (Some((text, save.fingerprint())), save.is_in_progress());
    }

    /// Takes in a game from elsewhere, without displacing one that it does not carry on.
    pub(crate) fn import(&mut self, storage: &Storage, theirs: &SavedGame) {
        match self.load(storage) {
            Some(ours) if ours.contains(theirs) => {}
            Some(ours) if ours.is_in_progress() && !theirs.contains(&ours) => {
                ConflictSave::keep(storage, &self.place, theirs)
            }
            _ => self.put(storage, theirs),
        }
    }

    /// Removes the games that hold nothing to come back to. A finished game's result has long been counted. A game
    /// with no move is not offered as in progress, so it must open as a new one would: dealt afresh if it can be, and
    /// otherwise with a fresh clock.
    pub fn tidy(storage: &Storage) {
        for name in storage.names().iter().filter(|name| name.starts_with(SAVES)) {
            let Ok(Some(mut saved)) = storage.load::<SavedGame>(name) else { continue };
            if saved.is_spent() || (saved.is_untouched() && matches!(saved.origin, Origin::Preset { .. })) {
                storage.remove(name);
            } else if saved.is_untouched() && saved.replay.clock > 0 {
                saved.save.replay.clock = 0;
                storage.store(name, &saved.to_json());
            }
        }
    }
}

impl ConflictSave {
    fn name(&self) -> String {
        format!("{CONFLICTS}{:016x}/{}", self.save.fingerprint(), self.place)
    }

    pub(crate) fn place_in(name: &str) -> Option<&str> {
        Some(name.strip_prefix(CONFLICTS)?.split_once('/')?.1)
    }

    pub fn all(storage: &Storage) -> Vec<ConflictSave> {
        let conflict = |name: &String| {
            Some(ConflictSave { place: ConflictSave::place_in(name)?.to_owned(), save: storage.load(name).ok()?? })
        };
        storage.names().iter().filter_map(conflict).collect()
    }

    fn keep(storage: &Storage, place: &str, save: &SavedGame) {
        let is_kept = |conflict: &ConflictSave| conflict.place == place && conflict.save.contains(save);
        if save.is_in_progress() && !ConflictSave::all(storage).iter().any(is_kept) {
            ConflictSave::drop_within(storage, place, save);
            storage.store(&ConflictSave { place: place.to_owned(), save: save.clone() }.name(), &save.to_json());
        }
    }

    /// Drops the conflict saves that are only earlier moments of this game.
    fn drop_within(storage: &Storage, place: &str, save: &SavedGame) {
        for conflict in ConflictSave::all(storage)
            .iter()
            .filter(|conflict| conflict.place == place && save.contains(&conflict.save))
        {
            conflict.discard(storage);
        }
    }

    /// Puts it in its slot. The game that was there becomes a conflict save.
    pub fn restore(&self, storage: &Storage) {
        SaveSlot::new(&self.place).put(storage, &self.save);
        self.discard(storage);
    }

    pub fn discard(&self, storage: &Storage) {
        storage.remove(&self.name());
    }
}
