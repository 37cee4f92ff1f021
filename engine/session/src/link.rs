//! A level, and perhaps a game of it, as the end of a web address. It is all in the fragment, so no server sees it.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use tilefair_levels::{Catalog, Level};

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
        (bare.about.solution, bare.about.tutorial) = (None, Vec::new());
        Link { hash: hash_text(level), assisted, replay: log.into_replay(&bare) }
    }

    /// The fragment of the address: the JSON, packed by zlib, in URL-safe Base64.
    pub fn to_fragment(&self) -> String {
        Link::PREFIX.to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.to_json().as_bytes(), 9))
    }

    /// Whether some text is an address with a link in it, whole or not.
    pub fn is_in(address: &str) -> bool {
        address.split_whitespace().next().is_some_and(|start| start.contains(Link::PREFIX))
    }

    /// Reads a whole address or its fragment. Line breaks, and punctuation that a message put after it, are ignored.
    pub fn read(address: &str) -> Result<Link, DecodeError> {
        let broken = || DecodeError::Damaged("part of it is missing or has been changed".to_owned());
        if address.len() > Link::MAX_BYTES {
            return Err(DecodeError::TooLarge("2 MiB"));
        }
        let code: String = address.split_once(Link::PREFIX).ok_or_else(broken)?.1.split_whitespace().collect();
        let code = code.trim_end_matches(['.', ',', ')', '>', '!', '?', '/', '"', '\'']);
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
