//! Who a device posts as.

use serde::{Deserialize, Serialize};
use tilefair_contest::Name;
use tilefair_session::Stored;

use crate::storage::Storage;

/// It comes into being when a player first chooses to post.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Random, and known only to this device and, as a hash, to the server.
    key: String,
    name: String,
    /// Whether finished games are sent. The key outlives a pause, so that the player can still delete what was.
    pub posting: bool,
}

impl Stored for Entrant {
    const FORMAT: u32 = 1;
}

impl Entrant {
    /// Its name in a store.
    pub const NAME: &str = "entrant";

    pub fn new(random: [u8; 16], name: &Name) -> Entrant {
        Entrant { key: format!("{:032x}", u128::from_be_bytes(random)), name: name.as_str().into(), posting: true }
    }

    pub fn load(storage: &Storage) -> Option<Entrant> {
        storage.load(Entrant::NAME).ok().flatten()
    }

    pub fn keep(&self, storage: &Storage) {
        storage.store(Entrant::NAME, &self.to_json());
    }

    pub fn forget(storage: &Storage) {
        storage.remove(Entrant::NAME);
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn renamed(self, name: &Name) -> Entrant {
        Entrant { name: name.as_str().into(), ..self }
    }
}
