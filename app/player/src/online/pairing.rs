//! The sync that a device is in.

use serde::{Deserialize, Serialize};
use tilefair_session::Stored;

use super::context::Looks;
use super::page::pairing_route;
use crate::route::Route;
use crate::storage::{PAIRING, Storage};

/// No backup carries it, because importing a file is no agreement to send anything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Names the sync to the server. It is 32 hexadecimal digits, as is the key.
    pub(super) id: String,
    /// Never sent.
    pub(super) key: String,
    /// Whether it has yet to reach the server. Once it has, a sync that is not there has been deleted.
    pub(super) is_new: bool,
    #[serde(flatten)]
    pub(super) common: Common,
}

/// The choices that this device and the sync last had in common. They tell which side has changed one since.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Common {
    /// Its stored text.
    pub entrant: Option<String>,
    #[serde(default)]
    pub looks: Looks,
}

impl Stored for Pairing {
    const FORMAT: u32 = 1;
}

impl Pairing {
    pub(super) fn load(storage: &Storage) -> Option<Pairing> {
        storage.load(PAIRING).ok().flatten()
    }

    pub(super) fn keep(&self, storage: &Storage) {
        storage.store(PAIRING, &self.to_json());
    }

    pub(super) fn key_bytes(&self) -> [u8; 16] {
        u128::from_str_radix(&self.key, 16).unwrap_or_default().to_be_bytes()
    }

    /// The link that pairs another device, or restores this one.
    pub(super) fn route(&self) -> Route {
        pairing_route(&self.id, &self.key)
    }
}
