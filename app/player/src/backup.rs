//! All of a player's progress as one file. Importing one only ever adds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::shelf::SAVES;
use crate::{Merged, Progress, Save, Shelf, Spare, Statistics, Store, Stored, Unreadable};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// The stored texts by name, each with its own format.
    tilefair: BTreeMap<String, String>,
}

impl Stored for Backup {
    const FORMAT: u32 = 1;
}

enum Entry<'a> {
    Progress(Progress),
    Statistics(Statistics),
    Game(&'a str, Box<Save>),
    /// Settings, drafts and the like, which are taken only where the store has none.
    Other(&'a str, &'a str),
}

impl Backup {
    /// Several times what a browser lets a site store.
    pub const MAX_BYTES: usize = 32 << 20;

    /// Refuses a file by its size alone, so that it need not be read.
    pub fn check_size(bytes: u64) -> Result<(), Unreadable> {
        if bytes > Backup::MAX_BYTES as u64 { Err(Unreadable::TooLarge("32 MiB")) } else { Ok(()) }
    }

    pub fn of(store: &impl Store) -> Backup {
        // Whatever a store has lost faith in is set aside first, so that it cannot spoil the file.
        for name in store.names() {
            if let Some(Err(why)) = store.get(&name).map(|text| entry(&name, &text).map(drop)) {
                store.give_up_on(&name, &why);
            }
        }
        let names = store.names().into_iter().filter(|name| name != Statistics::WRITER);
        Backup { tilefair: names.filter_map(|name| store.get(&name).map(|text| (name, text))).collect() }
    }

    /// Merges it into a store: all of it or, if any part cannot be read, none.
    pub fn import(&self, store: &impl Store) -> Result<(), Unreadable> {
        let entries = self.tilefair.iter().map(|(name, text)| entry(name, text)).collect::<Result<Vec<_>, _>>()?;
        for entry in entries {
            match entry {
                Entry::Progress(mut theirs) => store.change(&mut theirs, |_| ()),
                Entry::Statistics(mut theirs) => store.change(&mut theirs, |_| ()),
                Entry::Game(place, save) => Shelf::new(place).import(store, &save),
                Entry::Other(name, text) if name != Statistics::WRITER && store.get(name).is_none() => {
                    store.store(name, text);
                }
                Entry::Other(..) => {}
            }
        }
        Ok(())
    }
}

fn entry<'a>(name: &'a str, text: &'a str) -> Result<Entry<'a>, Unreadable> {
    Ok(match (name, name.strip_prefix(SAVES).or(Spare::place_in(name))) {
        (Progress::NAME, _) => Entry::Progress(Progress::from_json(text)?),
        (Statistics::NAME, _) => Entry::Statistics(Statistics::from_json(text)?),
        (_, Some(place)) => Entry::Game(place, Box::new(Save::from_json(text)?)),
        _ => Entry::Other(name, text),
    })
}
