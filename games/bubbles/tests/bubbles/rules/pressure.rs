use tilefair_bubbles::rules::{Bubbles, Event};
use tilefair_core::{Game, Status};

use super::{on_board, start};

#[test]
fn the_last_two_shots_before_the_ceiling_warn() {
    let mut referee = start("ceiling_every = 3");
    let mut seen = Vec::new();
    for _ in 0..4 {
        let game = referee.game();
        seen.push((game.shots_until_ceiling().unwrap(), game.warns(), game.layout().depth));
        referee.play_line("r20").unwrap();
    }
    assert_eq!(seen, [(3, false, 0), (2, true, 0), (1, true, 0), (3, false, 1)]);
}

#[test]
fn rows_push_in_short_and_long_by_turns_after_five_misses() {
    let mut referee = on_board("mode = 'endless'\ncolours = 1\nshots = 'GBYPOCWGBY'", &["R......."]);
    referee.play_line("l10 up r10 r15").unwrap();
    assert_eq!(referee.game().misses_until_row(), Some(1));
    referee.play_line("l5").unwrap();
    assert_eq!(referee.game().rows()[0], "RRRRRRR");
    assert!(referee.game().board().loose().is_empty());
    referee.play_line("l10 up r10 r15 r5").unwrap();
    assert_eq!(referee.game().rows()[..2], ["RRRRRRRR", "RRRRRRR"]);
}

#[test]
fn an_emptied_endless_board_pays_a_bonus_and_refills() {
    let mut referee = on_board("mode = 'endless'", &["#...RR.."]);
    let events = referee.play_line("l3").unwrap();
    assert!(events.iter().any(|event| matches!(event, Event::Refilled { swept, .. } if swept.len() == 1)));
    assert_eq!((referee.status(), referee.game().score()), (Status::Playing, Some(1030)));
    assert_eq!(referee.game().board().colours().len(), 4);
}

#[test]
fn an_endless_game_gains_a_colour_after_fifty_shots() {
    let mut referee = start("mode = 'endless'\ncolours = 1");
    referee.play_line(&"up ".repeat(49)).unwrap();
    assert_eq!(referee.game().board().colours().len(), 1);
    referee.play_line("up").unwrap();
    assert_eq!(referee.game().board().colours().len(), 2);
}

#[test]
fn a_limit_loses_a_puzzle_and_ends_an_endless_game() {
    for (mode, status) in [("puzzle", Status::Lost), ("endless", Status::Over)] {
        for (limit, line) in
            [("moves = 1", "up"), ("seconds = 9", "timeup"), ("height = 12\nshots = 'W'\nceiling_every = 1", "up")]
        {
            let mut referee = start(&format!("mode = '{mode}'\n{limit}"));
            assert_eq!(referee.play_line(line).unwrap().last(), Some(&Event::Ended(status)));
            assert_eq!(referee.status(), status);
        }
    }
}

#[test]
fn time_cannot_run_out_without_a_limit() {
    assert_eq!(start("").play_line("timeup").unwrap_err().cause, "this level has no time limit");
}

#[test]
fn the_clock_allows_for_the_flight_and_the_pop() {
    let events = on_board("shots = 'R'", &["G...RR.."]).play_line("up").unwrap();
    assert_eq!(Bubbles::pace(&events).settle_millis, 424 + 250);
}
