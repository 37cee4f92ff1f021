//! Where games in progress are kept. Of two games that have gone separate ways, both are kept.

use crate::{Save, Store, Stored, Unreadable};

pub(crate) const SAVES: &str = "save/";
pub(crate) const SPARES: &str = "spare/";

/// The place of one game, such as `stars/play/classic`, as one tab sees it.
#[derive(Clone, Debug)]
pub struct Shelf {
    place: String,
    /// The text that this tab last read or wrote, and the fingerprint of its game.
    known: Option<(String, u64)>,
}

/// A game that another tab, or an import, would have displaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spare {
    pub place: String,
    pub save: Save,
}

impl Shelf {
    pub fn new(place: impl Into<String>) -> Shelf {
        Shelf { place: place.into(), known: None }
    }

    fn name(&self) -> String {
        format!("{SAVES}{}", self.place)
    }

    pub fn load(&mut self, store: &impl Store) -> Option<Save> {
        let save = store.load::<Save>(&self.name()).ok().flatten();
        self.known = store.get(&self.name()).zip(save.as_ref().map(Save::fingerprint));
        save
    }

    /// Sets aside a save that was read but would not play.
    pub fn reject(&mut self, store: &impl Store, why: &Unreadable) {
        store.give_up_on(&self.name(), why);
        self.known = None;
    }

    /// Makes a spare of the game that is here, to leave room for another.
    pub fn set_aside(&mut self, store: &impl Store) {
        if let Some(save) = self.load(store) {
            Spare::keep(store, &self.place, &save);
        }
    }

    /// The game that another tab has put here since this one last looked.
    pub fn foreign(&self, store: &impl Store) -> Option<Save> {
        let text = store.get(&self.name())?;
        if self.known.as_ref().is_some_and(|(known, _)| *known == text) {
            return None;
        }
        store.load::<Save>(&self.name()).ok().flatten().filter(|theirs| !self.knows(theirs))
    }

    fn knows(&self, save: &Save) -> bool {
        self.known.as_ref().is_some_and(|(_, fingerprint)| *fingerprint == save.fingerprint())
    }

    /// A tab with nothing new to add never displaces another's game.
    pub fn put(&mut self, store: &impl Store, save: &Save) {
        if let Some(theirs) = self.foreign(store) {
            if self.knows(save) {
                return;
            }
            if !save.contains(&theirs) {
                Spare::keep(store, &self.place, &theirs);
            }
            Spare::drop_within(store, &self.place, save);
        }
        let text = save.to_json();
        store.store(&self.name(), &text);
        self.known = Some((text, save.fingerprint()));
    }

    /// Takes in a game from elsewhere, without displacing one that it does not carry on.
    pub(crate) fn import(&mut self, store: &impl Store, theirs: &Save) {
        match self.load(store) {
            Some(ours) if ours.contains(theirs) => {}
            Some(ours) if ours.is_in_progress() && !theirs.contains(&ours) => Spare::keep(store, &self.place, theirs),
            _ => self.put(store, theirs),
        }
    }

    /// Removes the games that hold nothing to come back to. A finished game's result has long been counted.
    pub fn tidy(store: &impl Store) {
        for name in store.names().iter().filter(|name| name.starts_with(SAVES)) {
            if store.load::<Save>(name).ok().flatten().is_some_and(|save| save.is_spent()) {
                store.remove(name);
            }
        }
    }
}

impl Spare {
    fn name(&self) -> String {
        format!("{SPARES}{:016x}/{}", self.save.fingerprint(), self.place)
    }

    pub(crate) fn place_in(name: &str) -> Option<&str> {
        Some(name.strip_prefix(SPARES)?.split_once('/')?.1)
    }

    pub fn all(store: &impl Store) -> Vec<Spare> {
        let spare =
            |name: &String| Some(Spare { place: Spare::place_in(name)?.to_owned(), save: store.load(name).ok()?? });
        store.names().iter().filter_map(spare).collect()
    }

    fn keep(store: &impl Store, place: &str, save: &Save) {
        let is_kept = |spare: &Spare| spare.place == place && spare.save.contains(save);
        if save.is_in_progress() && !Spare::all(store).iter().any(is_kept) {
            Spare::drop_within(store, place, save);
            store.store(&Spare { place: place.to_owned(), save: save.clone() }.name(), &save.to_json());
        }
    }

    /// Drops the spares that are only earlier moments of this game.
    fn drop_within(store: &impl Store, place: &str, save: &Save) {
        for spare in Spare::all(store).iter().filter(|spare| spare.place == place && save.contains(&spare.save)) {
            spare.discard(store);
        }
    }

    /// Puts it on its shelf. The game that was there becomes a spare.
    pub fn take_up(&self, store: &impl Store) {
        Shelf::new(&self.place).put(store, &self.save);
        self.discard(store);
    }

    pub fn discard(&self, store: &impl Store) {
        store.remove(&self.name());
    }
}
