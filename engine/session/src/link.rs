//! A level, and perhaps a game of it, as the end of a web address. It is all in the fragment, so no server sees it.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use tilefair_core::Game;
use tilefair_games::with_game;
use tilefair_levels::Level;

use crate::session::hash_text;
use crate::{Outcome, Replay, Session, Stored, Unreadable};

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
        let replay = Replay { level: level.to_text(), moves: Vec::new(), clock: 0 };
        Link { hash: hash_text(level), assisted: false, replay }
    }

    /// A game as it stands. Its level goes without its solution and tutorial, which would only spoil and lengthen it.
    pub fn of_game(level: &Level, replay: Replay, assisted: bool) -> Link {
        let mut bare = level.clone();
        (bare.about.solution, bare.about.tutorial) = (None, Vec::new());
        Link { hash: hash_text(level), assisted, replay: Replay { level: bare.to_text(), ..replay } }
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
    pub fn read(address: &str) -> Result<Link, Unreadable> {
        let broken = || Unreadable::Damaged("part of it is missing or has been changed".to_owned());
        if address.len() > Link::MAX_BYTES {
            return Err(Unreadable::TooLarge("2 MiB"));
        }
        let code: String = address.split_once(Link::PREFIX).ok_or_else(broken)?.1.split_whitespace().collect();
        let code = code.trim_end_matches(['.', ',', ')', '>', '!', '?', '/', '"', '\'']);
        let packed = BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| broken())?;
        match decompress_to_vec_zlib_with_limit(&packed, Link::MAX_UNPACKED_BYTES) {
            Ok(json) => Link::from_json(str::from_utf8(&json).map_err(|_| broken())?),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Unreadable::TooLarge("8 MiB unpacked")),
            Err(_) => Err(broken()),
        }
    }

    /// Plays it through, checking every move.
    pub fn session<G: Game>(&self) -> Result<Session<G>, Unreadable> {
        Session::replay_sealed(&self.replay, &self.hash, self.assisted)
    }

    /// Its level, and how its game stands.
    pub fn open(&self) -> Result<(Level, Outcome), Unreadable> {
        let level = self.replay.level()?;
        let outcome = with_game!(level.game(), G => self.session::<G>()?.outcome());
        Ok((level, outcome))
    }
}
