use tilefair_blocks::rules::{Event, Goal};
use tilefair_core::{Game, Status};

use super::{board, start};

const BARS: &str = "hands = [['#', '#####', '##']]";

#[test]
fn a_crate_fills_its_cell_and_takes_two_clears() {
    let mut referee = start(&format!("{BARS}\n{}", board(&["=######."])));
    assert_eq!(referee.clone().play_line("1:a1").unwrap_err().cause, "the piece would cover the block on a1");
    referee.play_line("1:h1").unwrap();
    assert_eq!((referee.game().rows()[0].as_str(), referee.game().score()), ("-.......", Some(11)));
    let events = referee.play_line("2:b1 3:g1").unwrap();
    assert_eq!(referee.game().rows()[0], "........");
    assert!(events.contains(&Event::Emptied { points: 300 }));
}

#[test]
fn two_lines_that_cross_on_a_crate_are_one_clear() {
    let rows = [["=.######", "........"].as_slice(), &["#......."; 6]].concat();
    let mut referee = start(&format!("hands = [['.#/#.', '#', '#']]\n{}", board(&rows)));
    let events = referee.play_line("1:a1").unwrap();
    assert!(matches!(&events[1], Event::Cleared { lines, cracked, .. } if (lines.count(), cracked.count()) == (2, 1)));
    assert_eq!(referee.game().rows().concat().replace('.', ""), "-");
}

#[test]
fn crates_are_a_goal_only_if_the_level_says_so() {
    let keys = format!("mode = 'puzzle'\n{BARS}\n{}", board(&["=*#####."]));
    for (goals, status, left) in [("", Status::Won, 0), ("goals = { clear = ['crate'] }", Status::Playing, 1)] {
        let mut referee = start(&format!("{keys}\n{goals}"));
        referee.play_line("1:h1").unwrap();
        assert_eq!((referee.status(), referee.game().left(Goal::Crates)), (status, left));
    }
}

#[test]
fn a_hand_does_not_fit_in_room_that_a_crate_keeps() {
    let fits = |top| {
        let rows = [top, "#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#", "##.#.#.."];
        start(&format!("hands = [['#', '#####', '#']]\n{}", board(&rows))).game().last_deal().fitting().is_some()
    };
    assert_eq!(["###-###.", "###=###."].map(fits), [true, false]);
}
