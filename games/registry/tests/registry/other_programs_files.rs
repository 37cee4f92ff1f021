//! Other programs' files as people really keep them, and files that are no level at all.

use tilefair_levels::import::ImportOptions;
use tilefair_levels::{Pack, open, open_with};
use tilefair_registry::GAMES;
use tilefair_session::{DecodeError, Link};

fn boards(pack: &Pack) -> Vec<String> {
    let rows = |level: &tilefair_levels::Level| {
        GAMES[level.game()].rules().session(level.clone()).unwrap().position(None).unwrap().rows.join(" ")
    };
    pack.levels.iter().map(rows).collect()
}

#[track_caller]
fn assert_read(files: &[&str], expected: &[&str]) {
    for file in files {
        let pack = open(file.as_bytes(), &GAMES).unwrap_or_else(|fault| panic!("{fault}\n{file}"));
        assert_eq!(boards(&pack), expected, "{file}");
    }
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, words: &str) {
    let fault = open(file.as_ref(), &GAMES).map(|pack| boards(&pack)).unwrap_err();
    assert!(fault.cause.contains(words), "{fault}");
}

#[test]
fn labels_are_never_taken_for_cells() {
    let files = [
        ",A,B,C,D,E\n1,1,1,2,2,3\n2,3,3,1,2,1\n3,1,2,3,1,2\n4,2,2,1,1,3\n",
        ",0,1,2,3,4\n0,1,1,2,2,3\n1,3,3,1,2,1\n2,1,2,3,1,2\n3,2,2,1,1,3\n",
        "row;1;2;3;4;5\n1;1;1;2;2;3\n2;3;3;1;2;1\n3;1;2;3;1;2\n4;2;2;1;1;3\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\"\n\"1\",1,1,2,2,3\n\"2\",3,3,1,2,1\n\"3\",1,2,3,1,2\n\"4\",2,2,1,1,3\n",
        "My board\nA B C D E\n1 1 2 2 3\n3 3 1 2 1\n1 2 3 1 2\n2 2 1 1 3",
        "1: 1 1 2 2 3\n2: 3 3 1 2 1\n3: 1 2 3 1 2\n4: 2 2 1 1 3",
        ",A,B,C,D,E\n1,1,1,2,2,3\n,,,,,\n2,3,3,1,2,1\n3,1,2,3,1,2\n4,2,2,1,1,3\n",
        ",A,B,C,D,E\n\n1,1,1,2,2,3\n2,3,3,1,2,1\n3,1,2,3,1,2\n  \n4,2,2,1,1,3\n",
        "1 11223\n2 33121\n3 12312\n4 22113",
        "A\t1\t1\t2\t2\t3\nB\t3\t3\t1\t2\t1\nC\t1\t2\t3\t1\t2\nD\t2\t2\t1\t1\t3",
        "4 1 1 2 2 3\n3 3 3 1 2 1\n2 1 2 3 1 2\n1 2 2 1 1 3\n  a b c d e",
        "11223 1\n33121 2\n12312 3\n22113 4",
        "  1 2 3 4 5\n1 R R G G B\n2 B B R G R\n3 R G B R G\n4 G G R R B",
    ];
    assert_read(&files, &["RRGGB BBRGR RGBRG GGRRB"]);
}

#[test]
fn whole_numbers_are_read_however_they_are_written_and_a_fence_is_ignored() {
    let files = [
        "1.0,1.0,2.0\n3.0,3.0,2.0",
        "1E+00,1,2\n3E+00,3,2",
        "1.000000000000000000e+00 1.000000000000000000e+00 2.0e0\n3.00e+00 3.00e+00 2.00e+00",
        ",A,B,C\n1.0,1.0,1.0,2.0\n2.0,3.0,3.0,2.0",
        "```text\n112\n332\n```",
        "```\nRRG\nBBG\n```",
    ];
    assert_read(&files, &["RRG BBG"]);
    assert_refused("1.5,1.0,2.0\n3.0,3.0,2.0", "a title or a damaged row");
    assert_refused("1.0,1.0,2.0\n3.0,3.0e+01,2.0", "should be a row of digits");
}

#[test]
fn ten_numbered_rows_can_only_be_labelled() {
    let file: String = (1..=10).map(|number| format!("{number},1,2\n")).collect();
    assert_read(&[&file], &[&["RG"; 10].join(" ")]);
}

#[test]
fn a_run_of_digits_that_could_be_labels_is_refused_with_both_readings() {
    assert_refused("1,1,1,2\n2,3,3,1\n3,1,2,3\n4,2,2,1", "first column could be cells or the rows' labels");
    assert_refused("0,1,2,3\n1,1,2,2\n1,3,3,1", "could be the first row or the columns' labels");
    assert_read(&["1112\n2331\n3123\n4221"], &["RRRG GBBR BRGB YGGR"]);
}

#[test]
fn a_short_run_of_ordinary_colours_is_cells() {
    assert_read(&["1 2 3\n2 1 3\n3 2 1"], &["RGB GRB BGR"]);
}

#[test]
fn a_line_of_sizes_is_never_taken_for_a_row() {
    let files = [
        "2 4 3\n1 1 2 3\n2 2 3 3",
        "4 2\n1123\n2233",
        "4x2\n1123\n2233",
        "2,4,,\n1,1,2,3\n2,2,3,3",
        "Mine\n2 4\n\n1123\n2233",
    ];
    assert_read(&files, &["RRGB GGBB"]);
    assert_read(&["2 2\n11\n22", "2\n11\n22", "2 2\nRR\nGG"], &["RR GG"]);
    assert_refused("2 2\n1 1\n2 2", "could be the first row, or the size of the 2 rows of 2");
    assert_refused("3 4 3\n1 1 2 3\n2 2 3 3", "neither a row of the 2 rows of 4 below it, nor their size");
}

#[test]
fn each_letter_is_a_colour() {
    let files = [
        "RRVB\nVVBB\nRBBV\n",
        "rrvb\nvvbb\nrbbv",
        "R,R,V,B\nV,V,B,B\nR,B,B,V",
        "Easy\nRRVB\nVVBB\nRBBV",
        "Board 1\n\nRRVB\nVVBB\nRBBV",
    ];
    assert_read(&files, &["RRGB GGBB RBBG"]);
    assert_read(&["A..\nAAD"], &["R.. RRG"]);
    assert_refused("RRVB\nVVBB\nRBB", "has 3 letters, but the row on line 1 has 4");
    assert_refused("RRV\nVVBB\nRBBV", "a title or a damaged row");
    assert_refused("TEST\nRRVB\nVVBB\nRBBV", "a title or a damaged row");
    assert_refused("hello\nworld", "not a level");
}

const TATHAM_SAVE: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :9:Same Game\n\
    PARAMS  :7:3x2c3s2\nCPARAMS :7:3x2c3s2\nDESC    :11:2,2,1,3,3,1\nNSTATES :1:1\nSTATEPOS:1:1\n";

#[test]
fn a_same_game_id_is_read_wherever_it_is_found() {
    let files = [
        TATHAM_SAVE,
        "Game ID: 3x2c3s2:2,2,1,3,3,1",
        "Try this one (3x2c3s2:2,2,1,3,3,1), it is hard.",
        "https://example.org/puzzles/js/samegame.html#3x2c3s2:2,2,1,3,3,1",
        "https://example.org/samegame.html?from=mail#3x2c3s2%3A2%2C2%2C1%2C3%2C3%2C1",
    ];
    assert_read(&files, &["GGR BBR"]);
    assert_refused(TATHAM_SAVE.replace("9:Same Game", "3:Net"), "a saved game of `Net`");
    assert_refused(&TATHAM_SAVE[..120], "cut short");
    assert!(
        open(format!("{TATHAM_SAVE}MOVE    :4:M0,1").as_bytes(), &GAMES).unwrap().notes[0]
            .contains("without its moves")
    );
}

#[test]
fn zeros_that_lie_as_gaps_would_get_a_note_that_names_the_flag() {
    let file = b"1000\n2010\n2212";
    let as_colour = open(file, &GAMES).unwrap();
    assert_eq!(boards(&as_colour), ["GRRR BRGR BBGB"]);
    assert!(as_colour.notes[0].contains("--zero-is-empty"));
    let as_gaps = open_with(file, &GAMES, ImportOptions { zero_is_empty: true }).unwrap();
    assert_eq!((boards(&as_gaps), as_gaps.notes.len()), (vec!["R... G.R. GGRG".to_owned()], 0));
    assert!(open(b"1000\n0010\n2212", &GAMES).unwrap().notes.is_empty());
}

#[test]
fn floating_bubbles_are_left_out_with_a_note() {
    let file = "0 0 1 1 2 2 3 3\n - - - - - - -\n- - 4 4 - - - -\n\n5 5 6 6 - - - -\n 5 6 - - - - -";
    let pack = open(file.as_bytes(), &GAMES).unwrap();
    assert_eq!(boards(&pack), ["RRGGBBYY", "OOCC.... OC....."]);
    assert_eq!(pack.notes, ["line 3: bubbles that hang from nothing were left out: 2, from c3"]);
}

#[test]
fn a_file_of_another_type_is_named_with_what_is_wanted() {
    let files: [(&[u8], &str); 8] = [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture (PNG)"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture (JPG)"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "an archive (ZIP)"),
        (b"{\n  \"name\": \"a=b\"\n}", "JSON"),
        (b"[[1, 1, 2],\n [3, 3, 2]]", "JSON"),
        (b"{\"format\":1,\"tilefair\":{\"progress\":\"{", "a backup"),
        (b"<!doctype html>\n<a href=\"x\">", "a web page"),
        (b"{\\rtf1\\ansi format = 1", "rich text"),
    ];
    for (file, found) in files {
        assert_refused(file, &format!("this seems to be {found}"));
        assert_refused(file, "not a level or a pack");
    }
}

#[test]
fn tiny_tables_are_refused_before_they_are_parsed() {
    for table in ["{a=1},", "{},", "{a.b.c=1},"] {
        assert_refused(format!("format = 1\nx = [{}]", table.repeat(100_000)), "too many tables");
    }
    assert_refused(format!("format = 1\n{}", "[[a]]\n".repeat(100_000)), "too many tables");
    let level = format!("[[level]]\nx = [{}]\n", "1,".repeat(400_000));
    assert_refused(format!("format = 1\n{}", level.repeat(3)), "too many keys and values");
}

#[test]
fn a_link_is_found_in_any_text_round_it() {
    let link = Link::of_level(&open(b"112\n332", &GAMES).unwrap().levels[0]);
    let address = format!("https://example.org/{}", link.to_fragment());
    let (start, end) = address.split_at(60);
    let messages = [
        format!("I scored 1,210 in Tilefair’s Stars. Can you beat it? {address}"),
        format!("Look:\n{address}\nSent from my phone"),
        format!("[this level]({address}) is a good one"),
        format!("> {start}\r\n> {end} a"),
        format!("“{start}\u{200b}{end}”"),
        format!("https://filter.example/?url={}&data=1", address.replace('#', "%23").replace('/', "%2F")),
    ];
    for message in messages {
        assert!(Link::is_in(&message), "{message}");
        assert_eq!(Link::read(&message).as_ref(), Ok(&link), "{message}");
    }
    assert!(matches!(Link::read(&format!("{start} and more words")), Err(DecodeError::Damaged(_))));
    assert!(!Link::is_in(&format!("# From {address}\nformat = 1\ngame = \"stars\"")));
}
