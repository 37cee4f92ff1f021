//! How players are told apart.

use sha2::{Digest, Sha256};

/// The hash of a player's key. The key itself is never kept, so a copy of the database lets nobody post.
#[derive(Clone, Debug)]
pub(crate) struct KeyHash(pub(super) String);

impl KeyHash {
    /// `None` unless the key is 32 hexadecimal digits.
    pub(crate) fn of(key: &str) -> Option<KeyHash> {
        let is_key = key.len() == 32 && key.bytes().all(|digit| digit.is_ascii_hexdigit());
        is_key.then(|| {
            KeyHash(Sha256::digest(key.to_ascii_lowercase()).iter().map(|byte| format!("{byte:02x}")).collect())
        })
    }
}
