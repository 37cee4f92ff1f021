//! The sizes beyond which a file is refused.

use tilefair_conformance::support::files::assert_refused;
use tilefair_levels::{Level, Pack};
use tilefair_registry::GAMES;

use crate::support::open;

fn pack_of(levels: usize) -> String {
    let level = |id| format!("[[level]]\nid = {id}\ngame = 'stars'\nboard = 'RR'\n");
    format!("format = 1\n{}", (0..levels).map(level).collect::<String>())
}

#[test]
fn a_level_may_be_one_mebibyte_and_no_more() {
    let mut level = "format = 1\ngame = 'stars'\n#".to_owned();
    level += &"x".repeat(Level::MAX_BYTES - level.len());
    assert!(open(level.as_bytes()).is_ok());
    assert_refused(GAMES, level + "x", None, "1 MiB");
}

#[test]
fn a_level_is_held_to_its_limit_within_a_pack_too() {
    assert_refused(GAMES, format!("{}#{}", pack_of(2), "x".repeat(Level::MAX_BYTES)), 6, "1 MiB");
}

#[test]
fn a_pack_may_be_sixteen_mebibytes_and_no_more() {
    assert_refused(GAMES, vec![b'1'; Pack::MAX_BYTES + 1], None, "16 MiB");
    let halves = ["a.txt", "b.txt"].map(|name| (name.to_owned(), [&b"11\n"[..], &vec![b' '; 8 << 20]].concat()));
    assert!(Pack::from_files(halves.into(), &GAMES).unwrap_err().to_string().contains("16 MiB"));
}

#[test]
fn a_pack_may_hold_ten_thousand_levels_and_no_more() {
    assert_eq!(open(pack_of(10_000).as_bytes()).unwrap().levels.len(), 10_000);
    assert_refused(GAMES, pack_of(10_001), 40_002, "10,000");
    assert_refused(GAMES, "2x1:1,1\n".repeat(10_001), 10_001, "10,000");
    assert_refused(GAMES, "1 - - - - - - -\n\n".repeat(10_001), 20_001, "10,000");
}

#[test]
fn deep_nesting_is_refused_before_it_is_followed() {
    for nest in ["[".repeat(100_000), "{a=".repeat(100_000), format!("{{{}b = 1}}", "a.".repeat(100_000))] {
        assert_refused(GAMES, format!("format = 1\ngoals = {nest}"), 2, "nested more deeply");
    }
}

#[test]
fn a_small_pack_cannot_ask_for_minutes_of_generating() {
    let level = |id| format!("[[level]]\nid = {id}\ngame = 'stars'\nmode = 'challenge'\nwidth = 26\nheight = 26\n");
    let pack = format!("format = 1\n{}", (0..200).map(level).collect::<String>());
    assert_refused(GAMES, pack, 2 + 136 * 6, "slow to generate");
}
