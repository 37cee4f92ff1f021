//! Sync: one encrypted document, which a player's devices read and replace. These are the bodies of its route.

use serde::{Deserialize, Serialize};

use crate::Seconds;

/// Carries the sync's id. The key that opens the document never leaves the devices.
pub const ID_HEADER: &str = "tilefair-sync";
/// Of `data`.
pub const MOST_BYTES: usize = 512 << 10;
/// How long a document is kept after it was last written.
pub const DAYS_KEPT: i64 = 400;

/// Replaces a document only if it is still the one that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replacement {
    /// The version that was read, or 0 to make a new sync.
    pub replaces: i64,
    /// In Base64.
    pub data: String,
}

/// What the server keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SyncRecord {
    /// From 1. It rises with each write.
    pub version: i64,
    pub expires: Seconds,
    /// The answer to a write leaves it out.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub data: String,
}
