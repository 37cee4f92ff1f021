//! What these tests share.

use tilefair_conformance::support::levels;
use tilefair_core::{Fault, Game, GameId};
use tilefair_levels::{Level, Pack};
use tilefair_registry::GAMES;
use tilefair_session::Session;
use tilefair_stars::rules::Stars;

/// A file of every kind that we read. They are format 1 for ever: add to them, but never change one.
pub const SAMPLES: &[(&str, &str)] = &[
    ("stars", include_str!("../format-1/stars.toml")),
    ("fruit", include_str!("../format-1/fruit.toml")),
    ("blocks", include_str!("../format-1/blocks.toml")),
    ("bubbles", include_str!("../format-1/bubbles.toml")),
    ("snow", include_str!("../format-1/snow.toml")),
    ("pack", include_str!("../format-1/pack.toml")),
    ("samegame", include_str!("../format-1/samegame.txt")),
    ("tatham", include_str!("../format-1/tatham.txt")),
    ("frozen-bubble", include_str!("../format-1/frozen-bubble.txt")),
];

pub fn sample(name: &str) -> &'static str {
    SAMPLES.iter().find(|(known, _)| *known == name).unwrap().1
}

/// The games of the first release, in the order of its files and its hashes.
pub fn first_games() -> [GameId; 5] {
    ["stars", "fruit", "blocks", "bubbles", "snow"].map(|name| GAMES.find(name).unwrap())
}

pub fn open(bytes: &[u8]) -> Result<Pack, Fault> {
    tilefair_levels::open(bytes, &GAMES)
}

pub fn level(game: &str, keys: &str) -> Level {
    Level::parse(&format!("format = 1\ngame = '{game}'\n{keys}"), &GAMES)
        .unwrap_or_else(|fault| panic!("{fault}\n{keys}"))
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// Four groups in a row, any of which can go first.
pub fn pairs(keys: &str) -> Session<Stars> {
    Session::start(levels::level::<Stars>(&format!("{keys}\nboard = \"RGBY\\nRGBY\""))).unwrap()
}

/// Makes moves half a second apart.
pub fn play<G: Game>(session: &mut Session<G>, moves: &str) {
    for made in moves.split_whitespace() {
        session.advance(session.now() + 500);
        assert!(session.play(made.parse().ok().unwrap()).is_ok(), "{made}");
    }
}
