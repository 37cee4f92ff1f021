//! Writing a solution into a level's file.

use tilefair_levels::with_solution;
use tilefair_registry::GAMES;

use crate::support::{sample, utf16};

const BEFORE: &str = "# Ours.\nformat=1\n  Game   = 'stars' # café\n\n# The board.\nboard = '''\nR R\n'''\n";
const AFTER: &str =
    "# Ours.\nformat=1\n  Game   = 'stars' # café\n  solution = \"a1\"\n\n# The board.\nboard = '''\nR R\n'''\n";

fn stored(text: &str, index: usize, line: &str) -> String {
    String::from_utf8(with_solution(text.as_bytes(), index, line, &GAMES).unwrap()).unwrap()
}

#[test]
fn a_new_solution_adds_one_line_in_the_manner_of_its_file() {
    let manners: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for saved in manners {
        assert_eq!(with_solution(&saved(BEFORE), 0, "a1", &GAMES), Ok(saved(AFTER)));
    }
    assert_eq!(stored("format = 1\ngame = 'stars'", 0, "a1"), "format = 1\ngame = 'stars'\nsolution = \"a1\"");
}

#[test]
fn an_old_solution_is_replaced_where_it_stands() {
    let file = |value| format!("format = 1\nSOLUTION  =  {value}  # by a bot\ngame = 'stars'\n");
    assert_eq!(stored(&file("'''\nb2\nc3'''"), 0, "a1"), file("\"a1\""));
}

#[test]
fn in_a_pack_only_the_chosen_level_changes() {
    let (pack, line) = (sample("pack"), "solution = \"a1-b2\"\n");
    assert_eq!(stored(&pack.replace(line, ""), 2, "a1-b2"), pack);
}

#[test]
fn a_layout_with_no_room_for_a_line_is_refused() {
    let fault = with_solution(b"format = 1\nlevel = [{ id = 1, game = 'stars' }]", 0, "a1", &GAMES).unwrap_err();
    assert!(fault.cause.contains("no place"), "{fault}");
}
