//! Levels from the text of their keys, which start on line 3.

use tilefair_core::{Fault, Game};
use tilefair_levels::{Level, LevelReader, Referee};

pub fn file_text<G: Game>(keys: &str) -> String {
    format!("format = 1\ngame = \"{}\"\n{keys}", G::NAME)
}

pub fn parse<G: Game>(keys: &str) -> Result<Level, Fault> {
    parse_file::<G>(&file_text::<G>(keys))
}

pub fn parse_file<G: Game>(text: &str) -> Result<Level, Fault> {
    Level::parse(text, &LevelReader::of::<G>())
}

pub fn level<G: Game>(keys: &str) -> Level {
    parse::<G>(keys).unwrap_or_else(|fault| panic!("{fault}\n{keys}"))
}

pub fn start<G: Game>(keys: &str) -> Referee<G> {
    Referee::start(&level::<G>(keys)).unwrap()
}

/// Each level with several seeds, and the keys that name it in a failure.
pub fn seeded<G: Game>(levels: &[&str], seeds: u64) -> impl Iterator<Item = (Level, String)> {
    let seeded = levels.iter().flat_map(move |keys| (0..seeds).map(move |seed| format!("seed = {seed}\n{keys}")));
    seeded.map(|keys| (level::<G>(&keys), keys))
}
