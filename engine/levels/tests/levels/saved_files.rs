//! Files as people save them read the same as clean ones.

use tilefair_levels::open;

use crate::{SAMPLES, assert_refused, sample, utf16, written_out};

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
            assert_eq!(written_out(file), Ok(written_out(clean).unwrap()), "{name} with {how}");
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
    assert_eq!(written_out(sample("pack").replacen("[[level]]", "[[Level]]", 2)), written_out(sample("pack")));
}

#[test]
fn a_title_above_a_foreign_file_names_the_pack_and_changes_no_level() {
    for name in ["samegame", "tatham", "frozen-bubble"] {
        for title in ["Position 1", "My levels, 2nd set (best = 4139)", "[Puzzles]", "Saved: 2031-01-15 10:30"] {
            let file = format!("{title}\n\n{}", sample(name));
            assert_eq!(written_out(&file), written_out(sample(name)), "{name} under {title}");
            assert_eq!(open(file.as_bytes()).unwrap().title.as_deref(), Some(title));
        }
    }
}

#[test]
fn a_fault_is_on_the_same_line_however_the_file_was_saved() {
    let broken = sample("stars").replacen("R G G R\n\"", "R G Z R\n\"", 1);
    for file in [broken.replace('\n', "\r").into(), utf16(&broken.replace('\n', "\r\n"), u16::to_le_bytes)] {
        assert_refused(file, 14, "c3 of `board` is `Z`");
    }
}

#[test]
fn what_copying_from_a_page_does_to_a_level_is_named() {
    assert_refused("```toml\nformat = 1\ngame = 'stars'\n```", 1, "Markdown fence");
    assert_refused("format = 1\ngame = “stars”", 2, "curly");
    assert_refused("format =\u{a0}1\ngame = 'stars'", 1, "no-break");
    assert_refused("format = '1'\ngame = 'stars'", 1, "without quotes");
    assert_refused("format = 1\ngame = stars", 2, "`game = stars` is not valid TOML");
}
