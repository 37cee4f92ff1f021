use tilefair_blocks::rules::Event;
use tilefair_core::Game;

use super::{board, start};

const HAND: &str = "hands = [['#', '##', '#./.#']]";

#[test]
fn a_line_is_full_when_its_real_cells_are_on_both_sides_of_a_gap() {
    let mut referee = start(&format!("{HAND}\n{}", board(&["##.~~#..", "#......."])));
    referee.play_line("1:c1").unwrap();
    assert_eq!(referee.game().rows()[0], "##Y~~#..");
    referee.play_line("2:g1").unwrap();
    assert_eq!((referee.game().rows()[0].as_str(), referee.game().score()), ("...~~...", Some(13)));
}

#[test]
fn a_piece_may_straddle_a_gap_but_not_cover_it() {
    let mut referee = start(&format!("{HAND}\n{}", board(&[".~......", "~......."])));
    assert_eq!(referee.clone().play_line("2:a1").unwrap_err().cause, "the piece would cover the gap at b1");
    referee.play_line("3:a1").unwrap();
    assert_eq!(referee.game().rows()[..2], ["R~......", "~R......"]);
}

#[test]
fn a_row_of_gaps_is_no_line_and_gaps_do_not_keep_a_board_from_being_empty() {
    let mut referee = start(&format!("{HAND}\n{}", board(&["~~~~~~~~", "~~~...~~"])));
    let points = |events: Vec<Event>| events.iter().map(Event::points).collect::<Vec<_>>();
    assert_eq!(points(referee.play_line("1:d2").unwrap()), [1]);
    assert_eq!(points(referee.play_line("2:e2").unwrap()), [2, 10, 300]);
}

#[test]
fn a_board_of_one_cell_is_dealt_single_cells() {
    let mut referee =
        start(&format!("mode = 'hard'\n{}", board(&[[".~~~~~~~"].as_slice(), &["~~~~~~~~"; 7]].concat())));
    referee.play_line("1:a1 2:a1 3:a1 1:a1").unwrap();
    assert_eq!(referee.game().streak().length(), 4);
}
