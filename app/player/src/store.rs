//! Named text that outlives the page, and the care taken that none of it is lost.

use tilefair_core::stable_hash;

use crate::stored::format_of;
use crate::{Stored, Unreadable};

/// Where damaged text is set aside.
const DAMAGED: &str = "damaged/";

/// Something that the player should be told about their storage. Play goes on regardless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is full or blocked.
    NotKept,
    /// Something could not be read, and has been set aside.
    Damaged(String),
    /// Something is from a later release, so it is neither read nor replaced.
    Newer,
}

/// Something of which any two copies merge without loss, in either order.
pub trait Merged: Stored + Default + PartialEq + Clone {
    /// Its name in a store.
    const NAME: &'static str;

    fn merge(&mut self, other: &Self);
}

/// Storage that other tabs may be changing too.
pub trait Store: Sized {
    fn get(&self, name: &str) -> Option<String>;

    /// Says whether the text will outlive the page.
    fn set(&self, name: &str, text: &str) -> bool;

    fn remove(&self, name: &str);

    fn names(&self) -> Vec<String>;

    fn report(&self, trouble: Trouble);

    fn load<T: Stored>(&self, name: &str) -> Result<Option<T>, Unreadable> {
        let loaded = self.get(name).map(|text| T::from_json(&text)).transpose();
        loaded.inspect_err(|why| self.give_up_on(name, why))
    }

    /// Writes the text of a [`Stored`] value, unless that would replace a later format.
    fn store(&self, name: &str, text: &str) -> bool {
        if self.get(name).is_some_and(|old| format_of(&old) > format_of(text)) {
            self.report(Trouble::Newer);
            return false;
        }
        let kept = self.set(name, text);
        if !kept {
            self.report(Trouble::NotKept);
        }
        kept
    }

    /// Deals with text that cannot be used: if it is damaged it is moved, never deleted.
    fn give_up_on(&self, name: &str, why: &Unreadable) {
        let (Unreadable::Damaged(cause), Some(text)) = (why, self.get(name)) else {
            return self.report(Trouble::Newer);
        };
        // It leaves first so that it has room to move even in a full store.
        self.remove(name);
        if !self.set(&format!("{DAMAGED}{:016x}/{name}", stable_hash(text.bytes())), &text) {
            self.set(name, &text);
        }
        self.report(Trouble::Damaged(cause.clone()));
    }

    /// Takes in whatever other tabs have stored, makes a change, and stores the result.
    fn change<T: Merged, R>(&self, ours: &mut T, change: impl FnOnce(&mut T) -> R) -> R {
        let stored = self.load::<T>(T::NAME).ok().flatten().unwrap_or_default();
        ours.merge(&stored);
        let result = change(ours);
        if *ours != stored {
            self.store(T::NAME, &ours.to_json());
        }
        result
    }
}
