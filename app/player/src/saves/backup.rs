//! All of a player's progress as one file. Importing one only ever adds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefair_session::{DecodeError, Stored, format_of};

use super::saved_game::SavedGame;
use super::slot::{ConflictSave, SAVES, SaveSlot};
use crate::banners::TOLD_OF_EVICTION;
use crate::last_played::LastPlayed;
use crate::progress::Progress;
use crate::records::{EndedGames, Statistics, Zone};
use crate::storage::PAIRING;
use crate::storage::{Merged, Storage};

/// What is true only of one device, so that no backup carries it.
const OF_DEVICE: [&str; 5] = [Statistics::WRITER, Zone::NAME, LastPlayed::NAME, TOLD_OF_EVICTION, PAIRING];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// The stored texts by name, each with its own format.
    tilefair: BTreeMap<String, String>,
}

impl Stored for Backup {
    const FORMAT: u32 = 1;
}

enum Item<'a> {
    Progress(Progress),
    Statistics(Statistics),
    EndedGames(EndedGames),
    Game(&'a str, Box<SavedGame>),
    /// Settings, drafts and the like, which are taken only where the store has none.
    Other(&'a str, &'a str),
}

impl Backup {
    /// Several times what a browser lets a site store.
    pub const MAX_BYTES: usize = 32 << 20;

    /// Refuses a file by its size alone, so that it need not be read.
    pub fn check_size(bytes: u64) -> Result<(), DecodeError> {
        if bytes > Backup::MAX_BYTES as u64 { Err(DecodeError::TooLarge("32 MiB")) } else { Ok(()) }
    }

    /// Whether some text is meant as one, even if it is cut short or of a later format.
    pub(crate) fn is_in(text: &str) -> bool {
        text.trim_start().starts_with('{') && (text.contains("\"tilefair\":") || format_of(text) > Some(Backup::FORMAT))
    }

    pub fn of(storage: &Storage) -> Backup {
        // Whatever a store has lost faith in is set aside first, so that it cannot spoil the file.
        for name in storage.names() {
            if let Some(Err(why)) = storage.get(&name).map(|text| item(&name, &text).map(drop)) {
                storage.give_up_on(&name, &why);
            }
        }
        let names = storage.names().into_iter().filter(|name| !OF_DEVICE.contains(&name.as_str()));
        Backup { tilefair: names.filter_map(|name| storage.get(&name).map(|text| (name, text))).collect() }
    }

    /// Merges it into a store: all of it or, if any part cannot be read, none.
    pub fn import(&self, storage: &Storage) -> Result<(), DecodeError> {
        let items = self.tilefair.iter().map(|(name, text)| item(name, text)).collect::<Result<Vec<_>, _>>()?;
        for item in items {
            match item {
                Item::Progress(mut theirs) => storage.change(&mut theirs, |_| ()),
                Item::Statistics(mut theirs) => storage.change(&mut theirs, |_| ()),
                Item::EndedGames(mut theirs) => storage.change(&mut theirs, |_| ()),
                Item::Game(place, save) => SaveSlot::new(place).import(storage, &save),
                Item::Other(name, text) if !OF_DEVICE.contains(&name) && storage.get(name).is_none() => {
                    storage.store(name, text);
                }
                Item::Other(..) => {}
            }
        }
        Ok(())
    }
}

fn item<'a>(name: &'a str, text: &'a str) -> Result<Item<'a>, DecodeError> {
    Ok(match (name, name.strip_prefix(SAVES).or(ConflictSave::place_in(name))) {
        (Progress::NAME, _) => Item::Progress(Progress::from_json(text)?),
        (Statistics::NAME, _) => Item::Statistics(Statistics::from_json(text)?),
        (EndedGames::NAME, _) => Item::EndedGames(EndedGames::from_json(text)?),
        (_, Some(place)) => Item::Game(place, Box::new(SavedGame::from_json(text)?)),
        _ => Item::Other(name, text),
    })
}
