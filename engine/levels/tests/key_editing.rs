//! Keys are changed in a level's text, and nothing else is.

use tilefair_core::Value;
use tilefair_levels::{KeyChange, edit_keys};

fn edited(text: &str, change: KeyChange) -> String {
    edit_keys(text, 0, &[change]).unwrap()
}

#[test]
fn a_new_key_goes_above_the_grids_in_the_manner_of_its_neighbour() {
    let before = "format=1\n  Game   = 'stars' # café\n\n# The board.\nboard = '''\nR R\n'''\n";
    let after = before.replace("café\n", "café\n  moves = 3\n");
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(edited(&before.replace('\n', end), KeyChange::set("moves", 3_u8)), after.replace('\n', end));
    }
    assert_eq!(edited("a = 1\r\nb = 2", KeyChange::set("c", 3_u8)), "a = 1\r\nb = 2\r\nc = 3");
    assert_eq!(edited("", KeyChange::set("c", 3_u8)), "c = 3\n");
}

#[test]
fn lines_that_are_not_changed_keep_their_own_ends_and_their_order() {
    let text = |moves| format!("goals.score = 5\r\nmoves = {moves}\ngoals . collect.R = 2\r[Other]\nmoves = 1\n");
    assert_eq!(edited(&text(1), KeyChange::set("moves", 22_u8)), text(22));
}

#[test]
fn a_grid_takes_the_line_ends_of_its_file() {
    let text = |rows| format!("board = \"\"\"\n{rows}\"\"\" # mine\nmoves = 1\n").replace('\n', "\r\n");
    let grid = Value::Lines("R R\nG G\nR R\n".into(), None);
    assert_eq!(edited(&text("R R\nR R\n"), KeyChange::set("board", grid)), text("R R\nG G\nR R\n"));
}

#[test]
fn a_key_that_is_removed_leaves_the_comments_above_it() {
    assert_eq!(edited("# Mine.\nwidth = 5\nmoves = 1\n", KeyChange::remove("width")), "# Mine.\nmoves = 1\n");
}

#[test]
fn tables_come_with_their_first_key_and_go_with_their_last() {
    let nested = edited("moves = 1\n", KeyChange::set("goals.collect.R", 5_u8));
    assert_eq!(nested, "moves = 1\n\n[goals]\ncollect = { R = 5 }\n");
    assert_eq!(edited(&nested, KeyChange::remove("goals.collect.r")), "moves = 1\n");
}

#[test]
fn a_packs_levels_are_counted_whatever_the_case_of_their_headers() {
    let pack =
        |extra| format!("[[level]]\nid = 1\n[[Level]]\nid = 1\n{extra}[level.goals]\nscore = 5\n[[LEVEL]]\nid = 1\n");
    assert_eq!(edit_keys(&pack(""), 1, &[KeyChange::set("moves", 3_u8)]), Ok(pack("moves = 3\n")));
    assert!(edit_keys(&pack(""), 3, &[KeyChange::set("moves", 3_u8)]).is_err());
}

#[test]
fn text_that_is_not_toml_is_refused() {
    assert_eq!(edit_keys("a = 1\nb = [", 0, &[KeyChange::remove("a")]).unwrap_err().line, Some(2));
}
