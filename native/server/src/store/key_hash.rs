//! How players and syncs are told apart.

use sha2::{Digest, Sha256};

/// The hash of a player's key or of a sync's id. Neither is ever kept, so a copy of the database lets nobody write.
#[derive(Clone, Debug)]
pub(crate) struct KeyHash(pub(super) String);

impl KeyHash {
    /// `None` unless the key is 32 hexadecimal digits.
    pub(crate) fn of(key: &str) -> Option<KeyHash> {
        secret(key).map(|key| KeyHash(sha256(&key)))
    }
}

/// 32 hexadecimal digits, in lower case.
pub(crate) fn secret(text: &str) -> Option<String> {
    (text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit())).then(|| text.to_ascii_lowercase())
}

pub(super) fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
