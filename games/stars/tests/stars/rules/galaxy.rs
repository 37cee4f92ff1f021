use tilefair_core::{Game, Size, Status};
use tilefair_stars::rules::{Ending, Event};

use super::{generated, play, written};

const GALAXY: &str = "mode = 'galaxy'";

#[test]
fn it_has_its_own_board_and_no_clock_combo_or_power_ups() {
    let start = generated(GALAXY);
    let game = start.game();
    assert_eq!((game.size(), game.colours(), game.total_needed()), (Size::new(10, 12), 5, Some(1000)));
    assert!(game.has_hidden_chance() && game.limit_seconds().is_none());
    let mut game = written(GALAXY, "RRRRRRRRGG");
    play(&mut game, "a1");
    assert_eq!((game.game().score(), game.game().lapse_millis()), (Some(320), None));
    assert!(game.play_line("bomb:a1").is_err());
}

#[test]
fn the_bonus_counts_towards_the_total_of_its_own_board() {
    let mut game = written(GALAXY, "RRGBGBGBG");
    play(&mut game, "a1");
    let game = game.game();
    assert_eq!((game.score(), game.board_number(), game.total_needed()), (Some(20 + 1020), 2, Some(2500)));
    assert_eq!((game.stars_left(), game.has_group()), (9, true));
}

#[test]
fn a_board_that_ends_short_of_its_total_ends_the_game() {
    for (board, score) in [("RRGBGBGBGB", 20 + 720), ("RRGBGBGBGBGB", 20)] {
        let mut game = written(GALAXY, board);
        let ended = Event::Ended { status: Status::Over, ending: Ending::ShortOfTotal };
        assert_eq!((play(&mut game, "a1").pop(), game.game().score()), (Some(ended), Some(score)));
    }
}

#[test]
fn the_last_pop_of_a_limit_earns_the_bonus_once_and_no_new_board() {
    let mut game = written("mode = 'galaxy'\nmoves = 1", "RR");
    play(&mut game, "a1");
    assert_eq!((game.status(), game.game().score(), game.game().board_number()), (Status::Over, Some(2020), 1));
}
