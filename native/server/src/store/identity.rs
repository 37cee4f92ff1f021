//! How players and their names are told apart.

use sha2::{Digest, Sha256};
use tilefair_runtime::contest::Name;
use unicode_normalization::UnicodeNormalization;

/// The hash of a player's key. The key itself is never kept, so a copy of the database lets nobody post.
#[derive(Clone, Debug)]
pub(crate) struct Player(pub(crate) String);

impl Player {
    /// `None` unless the key is 32 hexadecimal digits.
    pub(crate) fn holding(key: &str) -> Option<Player> {
        let is_key = key.len() == 32 && key.bytes().all(|digit| digit.is_ascii_hexdigit());
        is_key.then(|| {
            Player(Sha256::digest(key.to_ascii_lowercase()).iter().map(|byte| format!("{byte:02x}")).collect())
        })
    }
}

/// Two names are the same if they differ only in letter case, width, spacing or the way an accent is written.
pub(super) fn folded(name: &Name) -> String {
    name.visible().nfkc().flat_map(char::to_lowercase).filter(|letter| !letter.is_whitespace()).collect()
}
