//! Reading files, and the bots at the referee's table.

mod blindness;
mod calendar;
mod dailies;
mod foreign;
mod format_1;
mod fuzz;
mod limits;
mod packs;
mod rating;
mod real_data;
mod saved_files;
mod solving;
mod storing;
mod tuning;

use tilefair_core::Fault;
use tilefair_levels::{Level, open};

/// A file of every kind that we read. They are format 1 for ever: add to them, but never change one.
const SAMPLES: &[(&str, &str)] = &[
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

/// A small level of every game in every mode, and whether it can be won.
const EVERY_MODE: &[(&str, &str, bool)] = &[
    ("stars", "width = 6\nheight = 5", true),
    ("stars", "mode = 'clear'\nwidth = 5\nheight = 6", true),
    ("stars", "mode = 'timed'\nwidth = 6\nheight = 5\nseconds = 20", false),
    ("stars", "mode = 'challenge'\nwidth = 6\nheight = 7\ncolours = 3", true),
    ("stars", "mode = 'endless'\nwidth = 5\nheight = 6\nmoves = 15", false),
    ("fruit", "width = 6\nheight = 5\nmoves = 6\ngoals.collect.r = 9", true),
    ("fruit", "width = 5\nheight = 6\nseconds = 12", false),
    ("fruit", "width = 6\nheight = 5", false),
    ("blocks", "", false),
    ("blocks", "mode = 'hard'\nseconds = 20", false),
    ("blocks", "mode = 'puzzle'\nmoves = 12", true),
    ("blocks", "mode = 'pure'", false),
    ("bubbles", "height = 3\nmoves = 12", true),
    ("bubbles", "mode = 'endless'", false),
    ("snow", "width = 6\nheight = 5", true),
    ("snow", "mode = 'leap'\nwidth = 5\nheight = 7", true),
];

fn sample(name: &str) -> &'static str {
    SAMPLES.iter().find(|(known, _)| *known == name).unwrap().1
}

fn level(game: &str, keys: &str) -> Level {
    Level::parse(&format!("format = 1\ngame = '{game}'\n{keys}")).unwrap_or_else(|fault| panic!("{fault}\n{keys}"))
}

fn every_mode() -> impl Iterator<Item = Level> {
    EVERY_MODE.iter().map(|(game, keys, _)| level(game, keys)).inspect(|level| println!("{}", level.to_text()))
}

/// Every level of a file, written out.
fn written_out(file: impl AsRef<[u8]>) -> Result<Vec<String>, Fault> {
    Ok(open(file.as_ref())?.levels.iter().map(Level::to_text).collect())
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, line: impl Into<Option<u32>>, cause: &str) {
    let fault = open(file.as_ref()).map(|pack| pack.kind).expect_err(cause);
    assert!(fault.line == line.into() && fault.cause.contains(cause), "{fault}");
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}
