//! No input makes a parser panic, and whatever opens can be started and written out.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tilefair_levels::{Level, with_solution};
use tilefair_registry::GAMES;

use crate::support::{SAMPLES, open};

/// What parsers trip over: syntax, numbers at the edges of their types, and characters of several bytes.
#[rustfmt::skip]
const TRAPS: &[&str] = &[
    "", " ", "\n", "\r", "\n\n", "\t", "\"", "\"\"\"", "'", "\\", "[", "]", "[[level]]", "{", "=", ",", ".", ":", "#", "-",
    "/", "*", "@", "?", "%", "|", "0", "1", "9", "-1", "26", "255", "256", "65536", "4294967296", "9223372036854775807",
    "1e9", "nan", "true", "x", "l", "r", "R", "N", "z99", "é", "İ", "٣", "🍉", "\u{feff}", "\u{2028}", "\0",
    "\nmoves = 1\n", "\nseconds = 1\n", "\nwidth = 5\n", "\ncolours = 1\n", "\nmode = 'endless'\n",
    "wait", "timeup", "swap", "shuffle", "bomb:", "colour:", "up", "l0.5",
];

const MARKS: &[&[u8]] = &[b"", b"\xff\xfe", b"\xfe\xff"];

/// Where to cut, how many characters, and what to put there.
type Edit = (Index, usize, &'static str);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    vec((any::<Index>(), 0..4_usize, select(TRAPS)), 1..4)
}

fn edited(text: &str, edits: &[Edit]) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for (place, length, trap) in edits {
        let start = place.index(letters.len() + 1);
        letters.splice(start..(start + length).min(letters.len()), trap.chars());
    }
    letters.into_iter().collect()
}

fn play(level: &Level, line: &str) {
    let start = GAMES[level.game()].rules().session(level.clone()).unwrap();
    assert!(!start.position(Some(line)).or_else(|_| start.position(None)).unwrap().into_fields().is_empty());
}

fn use_if_it_opens(bytes: &[u8]) {
    match open(bytes) {
        Err(fault) => assert!(!fault.cause.is_empty() && !fault.cause.contains(char::is_control), "{fault:?}"),
        Ok(pack) => {
            for level in &pack.levels {
                play(level, level.about.solution.as_deref().unwrap_or("a1"));
                assert_eq!(open(level.to_text().as_bytes()).unwrap().levels[0].hash(), level.hash());
            }
        }
    }
    if let Ok(stored) = with_solution(bytes, 0, "a1", &GAMES) {
        assert_eq!(open(&stored).unwrap().levels[0].hash(), open(bytes).unwrap().levels[0].hash());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases * 16,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_cause_a_panic(mark in select(MARKS), bytes in vec(any::<u8>(), 0..40)) {
        use_if_it_opens(&[mark, &bytes].concat());
    }

    #[test]
    fn no_jumble_of_syntax_causes_a_panic(traps in vec(select(TRAPS), 0..20)) {
        use_if_it_opens(traps.concat().as_bytes());
    }

    #[test]
    fn no_damage_to_a_file_causes_a_panic((_, text) in select(SAMPLES), edits in edits()) {
        use_if_it_opens(edited(text, &edits).as_bytes());
    }

    #[test]
    fn no_damage_to_a_move_causes_a_panic((_, text) in select(&SAMPLES[..5]), edits in edits()) {
        let level = Level::parse(text, &GAMES).unwrap();
        play(&level, &edited(level.about.solution.as_ref().unwrap(), &edits));
    }
}
