//! Named text that outlives the page, and the care taken that none of it is lost.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use tilefair_core::{CompactSort, stable_hash};
use tilefair_session::{DecodeError, Stored, format_of};

/// Where this device keeps its pairing for sync, which no backup carries.
pub(crate) const PAIRING: &str = "sync";
/// Where damaged text is set aside.
const DAMAGED: &str = "damaged/";

/// Text by name, which other tabs may be changing too.
///
/// The app calls it directly instead of asking through an effect: merging with what another tab stored is a read, a
/// change and a write, and nothing may come between them.
pub trait Store {
    fn get(&self, name: &str) -> Option<String>;

    /// Says whether the text was kept.
    fn set(&self, name: &str, text: &str) -> bool;

    fn remove(&self, name: &str);

    fn names(&self) -> Vec<String>;
}

/// A store that lasts as long as its clones, which share it.
#[derive(Clone, Default)]
pub struct MemoryStore {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl MemoryStore {
    /// A full store refuses every write.
    pub fn set_full(&self, is_full: bool) {
        self.is_full.set(is_full);
    }
}

impl Store for MemoryStore {
    fn get(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(name.to_owned(), text.to_owned());
        }
        !self.is_full.get()
    }

    fn remove(&self, name: &str) {
        self.texts.borrow_mut().remove(name);
    }

    fn names(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

/// Something that the player should be told about their storage. Play goes on regardless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// Storage is full or blocked.
    NotKept,
    /// Something could not be read, and has been set aside.
    Damaged(String),
    /// Something is from a later release, so it is neither read nor replaced.
    Newer,
    /// The browser will not promise to keep what is stored.
    MayBeEvicted,
}

/// Something of which any two copies merge without loss, in either order.
pub trait Merged: Stored + Default + PartialEq + Clone {
    /// Its name in a store.
    const NAME: &'static str;

    fn merge(&mut self, other: &Self);
}

/// A store as one page uses it. Clones share it.
#[derive(Clone)]
pub struct Storage {
    store: Rc<dyn Store>,
    /// What the store would not keep. It lasts as long as the page, so that play goes on and can be exported.
    unkept: MemoryStore,
    errors: Rc<RefCell<Vec<StorageError>>>,
}

impl Storage {
    pub fn new(store: impl Store + 'static) -> Storage {
        Storage { store: Rc::new(store), unkept: MemoryStore::default(), errors: Rc::default() }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.unkept.get(name).or_else(|| self.store.get(name))
    }

    /// Says whether the text will outlive the page.
    pub fn set(&self, name: &str, text: &str) -> bool {
        let is_kept = self.store.set(name, text);
        if is_kept {
            self.unkept.remove(name);
        } else {
            self.unkept.set(name, text);
        }
        is_kept
    }

    pub fn remove(&self, name: &str) {
        self.unkept.remove(name);
        self.store.remove(name);
    }

    pub fn names(&self) -> Vec<String> {
        let mut names = [self.unkept.names(), self.store.names()].concat();
        names.order();
        names.dedup();
        names
    }

    pub fn is_empty(&self) -> bool {
        self.store.names().is_empty()
    }

    pub fn load<T: Stored>(&self, name: &str) -> Result<Option<T>, DecodeError> {
        let loaded = self.get(name).map(|text| T::from_json(&text)).transpose();
        loaded.inspect_err(|why| self.give_up_on(name, why))
    }

    /// Writes the text of a [`Stored`] value, unless that would replace a later format.
    pub fn store(&self, name: &str, text: &str) -> bool {
        if self.get(name).is_some_and(|old| format_of(&old) > format_of(text)) {
            self.report(StorageError::Newer);
            return false;
        }
        let is_kept = self.set(name, text);
        if !is_kept {
            self.report(StorageError::NotKept);
        }
        is_kept
    }

    /// Deals with text that cannot be used: if it is damaged it is moved, never deleted.
    pub fn give_up_on(&self, name: &str, why: &DecodeError) {
        let (DecodeError::Damaged(cause), Some(text)) = (why, self.get(name)) else {
            return self.report(StorageError::Newer);
        };
        // It leaves first so that it has room to move even in a full store.
        self.remove(name);
        if !self.set(&format!("{DAMAGED}{:016x}/{name}", stable_hash(text.bytes())), &text) {
            self.set(name, &text);
        }
        self.report(StorageError::Damaged(cause.clone()));
    }

    /// Takes in whatever other tabs have stored, makes a change, and stores the result.
    pub fn change<T: Merged, R>(&self, ours: &mut T, change: impl FnOnce(&mut T) -> R) -> R {
        let stored = self.load::<T>(T::NAME).ok().flatten().unwrap_or_default();
        ours.merge(&stored);
        let result = change(ours);
        if *ours != stored {
            self.store(T::NAME, &ours.to_json());
        }
        result
    }

    fn report(&self, error: StorageError) {
        self.errors.borrow_mut().push(error);
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.borrow().is_empty()
    }

    /// What has gone wrong since this was last asked.
    pub fn take_errors(&self) -> Vec<StorageError> {
        self.errors.take()
    }
}
