//! The one way in for a file of any kind.

use tilefair_core::Fault;

use crate::encoding::{Encoding, mend_line_ends};
use crate::level::check_format;
use crate::{Kind, Level, Pack, foreign, toml_read};

/// Opens a level, a pack or a foreign file, which it tells apart by their contents.
///
/// ```
/// let pack = tilefair_levels::open(b"3x2c3s2:1,1,2,3,3,2").unwrap();
/// assert_eq!(pack.kind, tilefair_levels::Kind::Tatham);
/// assert!(pack.levels[0].to_text().contains("R R G\nB B G"));
/// ```
pub fn open(bytes: &[u8]) -> Result<Pack, Fault> {
    Pack::check_size(bytes.len() as u64)?;
    let text = mend_line_ends(&Encoding::of(bytes).decode(bytes)?);
    if text.trim().is_empty() {
        return Err(Fault::new(1, "this file is empty"));
    }
    if !text.lines().any(is_our_own) {
        if let Some(pack) = foreign::read(&text)? {
            return Ok(pack);
        }
        if !text.contains('=') {
            return Err(Fault::new(1, UNRECOGNISED));
        }
    }
    check_limits(&text)?;
    let keys = toml_read::parse(&text)?;
    check_format(&keys)?;
    let has = |name| keys.get(name).is_some();
    if !has("game") && (has("level") || has("title") || has("levels")) {
        Pack::from_keys(&keys)
    } else {
        Level::check_size(bytes.len(), None)?;
        Ok(Pack::untitled(Kind::Level, vec![Level::from_keys(keys)?]))
    }
}

const UNRECOGNISED: &str = "this is not a level or a pack (which start with `format = 1`), a SameGame position, \
                            a Same Game ID or a Frozen Bubble level pack";

/// Whether only a level or a pack could have this line.
fn is_our_own(line: &str) -> bool {
    let key = line.split_once('=').map_or("", |(key, _)| key.trim());
    ["format", "game", "board"].iter().any(|own| own.eq_ignore_ascii_case(key)) || starts_level(line)
}

fn starts_level(line: &str) -> bool {
    let header = line.trim_start().strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
    header.is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case("level"))
}

/// Refuses too many levels, or too large a one, before any time goes into parsing.
fn check_limits(text: &str) -> Result<(), Fault> {
    let (mut levels, mut level_line, mut level_bytes) = (0, None, 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        if starts_level(line) {
            (levels, level_line, level_bytes) = (levels + 1, Some(number), 0);
            Pack::check_count(levels, level_line)?;
        }
        level_bytes += line.len();
        Level::check_size(level_bytes, level_line)?;
    }
    Ok(())
}
