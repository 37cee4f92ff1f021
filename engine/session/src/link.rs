//! A level, and perhaps a game of it, as the end of a web address. It is all in the fragment, so no server sees it.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use tilefair_levels::{Catalog, Level, is_level_text};

use crate::session::{check_hash, hash_text};
use crate::{DecodeError, MoveLog, Replay, Stored};

/// An envelope round a replay. One with no moves shares the level alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    hash: String,
    pub assisted: bool,
    pub replay: Replay,
}

impl Stored for Link {
    const FORMAT: u32 = 1;
}

impl Link {
    /// What stands between the site's address and the code.
    pub const PREFIX: &str = "#/link/";
    /// The longest address that Chromium opens.
    const MAX_BYTES: usize = 2 << 20;
    const MAX_UNPACKED_BYTES: usize = 8 << 20;

    pub fn of_level(level: &Level) -> Link {
        let replay = MoveLog::default().into_replay(level);
        Link { hash: hash_text(level), assisted: false, replay }
    }

    /// A game as it stands. Its level goes without its solution and tutorial, which would only spoil and lengthen it.
    pub fn of_game(level: &Level, log: MoveLog, assisted: bool) -> Link {
        let mut bare = level.clone();
        (bare.about.solution, bare.about.intro, bare.about.tutorial) = (None, None, Vec::new());
        Link { hash: hash_text(level), assisted, replay: log.into_replay(&bare) }
    }

    /// The fragment of the address: the JSON, packed by zlib, in URL-safe Base64.
    pub fn to_fragment(&self) -> String {
        Link::PREFIX.to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.to_json().as_bytes(), 9))
    }

    /// Whether some text has a link in it, whole or not. A level that only mentions one is a level.
    pub fn is_in(text: &str) -> bool {
        after_prefix(text).is_some() && !is_level_text(text)
    }

    /// Reads the link in an address or a message. Line breaks and marks of quotation within it are ignored.
    pub fn read(address: &str) -> Result<Link, DecodeError> {
        let broken = || DecodeError::Damaged("part of it is missing or has been changed".to_owned());
        if address.len() > Link::MAX_BYTES {
            return Err(DecodeError::TooLarge("2 MiB"));
        }
        let is_code = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
        let mut code: String = after_prefix(address).ok_or_else(broken)?.chars().filter(is_code).collect();
        // The packed data marks its own end, so words after it do no harm, and nor do digits that fill the last group.
        code += &"A".repeat(code.len().next_multiple_of(4) - code.len());
        let packed = BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| broken())?;
        match decompress_to_vec_zlib_with_limit(&packed, Link::MAX_UNPACKED_BYTES) {
            Ok(json) => Link::from_json(str::from_utf8(&json).map_err(|_| broken())?),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(DecodeError::TooLarge("8 MiB unpacked")),
            Err(_) => Err(broken()),
        }
    }

    /// Its level, which must be the one that was shared.
    pub fn level(&self, games: &dyn Catalog) -> Result<Level, DecodeError> {
        let level = self.replay.level(games)?;
        check_hash(&level, &self.hash).map(|()| level)
    }
}

/// The text after the first link's prefix, which a mail filter or a chat app may have percent-encoded.
fn after_prefix(text: &str) -> Option<&str> {
    let prefixes = [Link::PREFIX, "%23/link/", "%23%2Flink%2F", "%23%2flink%2f", "#%2Flink%2F"];
    prefixes.iter().find_map(|prefix| text.split_once(prefix)).map(|(_, code)| code)
}
