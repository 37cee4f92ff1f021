//! Files as people save them read the same as clean ones.

use tilefair_conformance::support::files::{assert_refused, imported, written_out};
use tilefair_registry::GAMES;

use crate::support::{SAMPLES, open, sample, utf16};

#[test]
fn encodings_line_ends_and_blanks_change_nothing() {
    for (name, clean) in SAMPLES {
        let windows = clean.replace('\n', "\r\n");
        let saved: [(&str, Vec<u8>); 10] = [
            ("Windows line ends", windows.clone().into()),
            ("lone carriage returns", clean.replace('\n', "\r").into()),
            ("mixed line ends", clean.replacen('\n', "\r\n", 2).into()),
            ("a mark", format!("\u{feff}{windows}").into()),
            ("UTF-16", utf16(&windows, u16::to_le_bytes)),
            ("big-endian UTF-16", utf16(clean, u16::to_be_bytes)),
            ("trailing blanks", clean.replace('\n', " \t\n").into()),
            ("indentation", clean.replace('\n', "\n\t").into()),
            ("no last line end", clean.trim_end().into()),
            ("blank lines around", format!("\n\n{clean}\n \n").into()),
        ];
        for (how, file) in saved {
            assert_eq!(written_out(GAMES, file), Ok(written_out(GAMES, clean).unwrap()), "{name} with {how}");
        }
    }
}

#[test]
fn letter_case_and_tabs_change_no_puzzle() {
    let puzzles = |text: String| open(text.as_bytes()).map(|pack| pack.levels.last().unwrap().hash());
    for (name, clean) in SAMPLES {
        for file in [clean.to_lowercase(), clean.to_uppercase(), clean.replace(' ', "\t")] {
            assert_eq!(puzzles(file), puzzles(clean.to_string()), "{name}");
        }
    }
}

#[test]
fn headers_of_one_pack_may_differ_in_letter_case() {
    assert_eq!(
        written_out(GAMES, sample("pack").replacen("[[level]]", "[[Level]]", 2)),
        written_out(GAMES, sample("pack"))
    );
}

#[test]
fn a_title_above_a_foreign_file_names_the_pack_and_changes_no_level() {
    for name in ["samegame", "tatham", "frozen-bubble"] {
        for title in ["Position 1", "My levels, 2nd set (best = 4139)", "[Puzzles]", "Saved: 2031-01-15 10:30"] {
            let file = format!("{title}\n\n{}", sample(name));
            assert_eq!(written_out(GAMES, &file), written_out(GAMES, sample(name)), "{name} under {title}");
            assert_eq!(open(file.as_bytes()).unwrap().title.as_deref(), Some(title));
        }
    }
}

#[test]
fn a_fault_is_on_the_same_line_however_the_file_was_saved() {
    let broken = sample("stars").replacen("R G G R\n\"", "R G Z R\n\"", 1);
    for file in [broken.replace('\n', "\r").into(), utf16(&broken.replace('\n', "\r\n"), u16::to_le_bytes)] {
        assert_refused(GAMES, file, 14, "c3 of `board` is `Z`");
    }
}

#[test]
fn what_copying_from_a_page_does_to_a_level_is_named() {
    assert_refused(GAMES, "```toml\nformat = 1\ngame = 'stars'\n```", 1, "Markdown fence");
    assert_refused(GAMES, "format = 1\ngame = “stars”", 2, "curly");
    assert_refused(GAMES, "format =\u{a0}1\ngame = 'stars'", 1, "no-break");
    assert_refused(GAMES, "format = '1'\ngame = 'stars'", 1, "without quotes");
    assert_refused(GAMES, "format = 1\ngame = stars", 2, "`game = stars` is not valid TOML");
}

#[test]
fn a_frozen_bubble_level_with_no_gap_is_known_by_its_rows() {
    assert_eq!(imported(GAMES, "1 1 2 2 3 3 4 4\n1 1 2 2 3 3 4", "Frozen Bubble").len(), 1);
    assert_eq!(imported(GAMES, "1 1 2 2 3 3 4 4\n1 1 2 2 3 3 4 4", "SameGame").len(), 1);
}

#[test]
fn what_is_no_level_at_all_is_told_so() {
    assert_refused(GAMES, "", 1, "empty");
    assert_refused(GAMES, "Dear diary,\nno puzzles today.", 1, "not a level or a pack");
    assert_refused(GAMES, b"format = 1\nname = 'Caf\xe9'", 2, "not in UTF-8");
    assert_refused(GAMES, b"f\0o\0r\0", 1, "zero byte");
    assert_refused(GAMES, b"\xff\xfea\0\n\0b", 2, "UTF-16");
    assert_refused(GAMES, "seed = 3", 1, "`format` is missing");
}
