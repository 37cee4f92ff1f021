//! Currents: closed loops that carry loose pieces after each move.

use tilefair_core::{Game, Status};

use super::{NO_REFILL, after_with, fault, grid, start, waves};

/// Clockwise round the left of the board. The Water at d4 clears its own column and nothing else.
const LOOP: &str = ">>V. ^.V. ^<<. ....";

fn carried(rows: &str, keys: &str) -> String {
    after_with(rows, &(grid("current", LOOP) + keys), "d4").0
}

#[test]
fn it_carries_every_loose_piece_one_step() {
    assert_eq!(carried("RGBP DYOG -PYO YBG|", ""), "DRG. -YB. PYO. YBG.");
}

#[test]
fn pieces_pass_under_what_is_fixed() {
    let net = grid("cover", ".... .... .N.. ....");
    assert_eq!(carried("R1BP GYOG BPYO YBG|", &net), "G1R. BYB. YPO. YBG.");
}

#[test]
fn a_match_that_it_makes_is_the_next_wave_and_can_win_even_after_the_last_move() {
    let keys = format!("{NO_REFILL}{}moves = 1\ngoals.collect.R = 3", grid("current", LOOP));
    let mut referee = start("RRBP RYOG BPYO YBG|", &keys);
    let events = referee.play_line("d4").unwrap();
    assert_eq!((waves(&events)[1].number, waves(&events)[1].points), (2, 60));
    assert_eq!(referee.game().status(), Status::Won);
}

#[test]
fn it_rests_once_the_level_is_won() {
    assert_eq!(carried("RGBP DYOG -PYO YBG|", "goals.collect.P = 1"), "RGB. DYO. -PY. YBG.");
}

#[test]
fn one_that_is_no_closed_loop_is_refused_with_its_cell() {
    let faults = [
        (">>V. ^.V. ^.<. ....", "c3 of `current` flows into no current"),
        ("^<.. .... .... ....", "a1 of `current` flows into no current"),
        (">V.. ^<<. .... ....", "b2 of `current` has two currents flowing into it"),
        (".... .... ..>V ..^<", "d4 of `current` puts a current where the board has no cell"),
        ("x... .... .... ....", "a1 of `current` is `X`, which is not one of . < > ^ V"),
    ];
    for (arrows, expected) in faults {
        let fault = fault(&(grid("board", "???? ???? ???? ???#") + &grid("current", arrows)));
        assert!(fault.contains(expected), "{fault}");
    }
}
