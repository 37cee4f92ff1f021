//! A level, and perhaps a game of it, as the end of a web address. It is all in the fragment, so no server sees it.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use tilefair_levels::{Catalog, Level, is_level_text};

use crate::daily_link::{self, DailyGame, NamedDaily};
use crate::session::{check_hash, hash_text};
use crate::{DecodeError, MoveLog, Replay, Rules, Stored};

/// An envelope round a replay. One with no moves shares the level alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    hash: String,
    pub assisted: bool,
    pub replay: Replay,
    /// In a short link, what stands for the replay's level until [`Link::with_daily`] supplies it.
    #[serde(skip)]
    pub daily: Option<NamedDaily>,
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
    /// iMessage ends a link at about 300 characters of unbroken Base64, so a full stop comes after this many.
    const LONGEST_RUN: usize = 200;

    pub fn of_level(level: &Level) -> Link {
        let replay = MoveLog::default().into_replay(level);
        Link { hash: hash_text(level), assisted: false, replay, daily: None }
    }

    /// A game as it stands. Its level goes without its solution and tutorial, which would only spoil and lengthen it.
    pub fn of_game(level: &Level, log: MoveLog, assisted: bool) -> Link {
        let mut bare = level.clone();
        (bare.about.solution, bare.about.intro, bare.about.tutorial) = (None, None, Vec::new());
        Link { hash: hash_text(level), assisted, replay: log.into_replay(&bare), daily: None }
    }

    /// A short link to a game of a level that a daily recipe made.
    pub fn of_daily(rules: Rules, level: &Level, log: MoveLog, assisted: bool) -> Link {
        match NamedDaily::of(level) {
            Some(daily) => Link::naming(daily, DailyGame::of(rules, level, log, assisted)),
            None => Link::of_game(level, log, assisted),
        }
    }

    fn naming(daily: NamedDaily, DailyGame { hash, assisted, log }: DailyGame) -> Link {
        let replay = Replay { level: String::new(), moves: log.moves, clock: log.clock };
        Link { hash, assisted, replay, daily: Some(daily) }
    }

    /// The long form of a short link, given the level that its recipe makes.
    pub fn with_daily(&self, level: &Level) -> Result<Link, DecodeError> {
        let whole = Link::of_game(level, self.replay.log(), self.assisted);
        if whole.hash.starts_with(&self.hash) { Ok(whole) } else { Err(broken()) }
    }

    /// The fragment of the address: its contents, packed by zlib, in URL-safe Base64.
    pub fn to_fragment(&self) -> String {
        let contents = match self.daily {
            Some(_) => DailyGame { hash: self.hash.clone(), assisted: self.assisted, log: self.replay.log() }.to_text(),
            None => self.to_json(),
        };
        let mut fragment = Link::PREFIX.to_owned() + &self.daily.as_ref().map_or(String::new(), NamedDaily::heading);
        let code = BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(contents.as_bytes(), 9));
        for (place, letter) in code.chars().enumerate() {
            fragment.extend((place > 0 && place % Link::LONGEST_RUN == 0).then_some('.'));
            fragment.push(letter);
        }
        // A chat app takes a mark at the end of a link for the sentence's own.
        fragment + if code.ends_with(['-', '_']) { "A" } else { "" }
    }

    /// Whether some text has a link in it, whole or not. A level that only mentions one is a level.
    pub fn is_in(text: &str) -> bool {
        after_prefix(text).is_some() && !is_level_text(text)
    }

    /// Reads the link in an address or a message. Line breaks and marks of quotation within it are ignored.
    pub fn read(address: &str) -> Result<Link, DecodeError> {
        if address.len() > Link::MAX_BYTES {
            return Err(DecodeError::TooLarge("2 MiB"));
        }
        let is_code = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_' | '.');
        let code: String = after_prefix(address).ok_or_else(broken)?.chars().filter(is_code).collect();
        if !code.starts_with(daily_link::OPENING) {
            return Link::from_json(&unpack(&code)?);
        }
        let (daily, code) = NamedDaily::read(&code).ok_or_else(broken)?;
        Ok(Link::naming(daily, DailyGame::read(&unpack(code)?).ok_or_else(broken)??))
    }

    /// Its level, which must be the one that was shared.
    pub fn level(&self, games: &dyn Catalog) -> Result<Level, DecodeError> {
        let level = self.replay.level(games)?;
        check_hash(&level, &self.hash).map(|()| level)
    }
}

fn broken() -> DecodeError {
    DecodeError::Damaged("part of it is missing or has been changed".to_owned())
}

fn unpack(code: &str) -> Result<String, DecodeError> {
    let mut code: String = code.chars().filter(|&letter| letter != '.').collect();
    // The packed data marks its own end, so words after it do no harm, and nor do digits that fill the last group.
    code += &"A".repeat(code.len().next_multiple_of(4) - code.len());
    let packed = BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| broken())?;
    match decompress_to_vec_zlib_with_limit(&packed, Link::MAX_UNPACKED_BYTES) {
        Ok(contents) => String::from_utf8(contents).map_err(|_| broken()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(DecodeError::TooLarge("8 MiB unpacked")),
        Err(_) => Err(broken()),
    }
}

/// The text after the first link's prefix, which a mail filter or a chat app may have percent-encoded.
fn after_prefix(text: &str) -> Option<&str> {
    let prefixes = [Link::PREFIX, "%23/link/", "%23%2Flink%2F", "%23%2flink%2f", "#%2Flink%2F"];
    prefixes.iter().find_map(|prefix| text.split_once(prefix)).map(|(_, code)| code)
}
