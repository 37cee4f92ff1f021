//! Crabs: two hits, and a step after each move that misses.

use tilefair_core::{Game, Status};
use tilefair_fruit::rules::{Event, Goal, Obstacle};

use super::{NO_REFILL, after, picture, start, waves};

// In these boards the Water at d4 clears its own column and nothing else.

#[test]
fn it_trades_places_with_the_loose_fruit_that_it_faces() {
    assert_eq!(after(">BYP GYRG BGPO YPG|", "d4").0, "B>Y. GYR. BGP. YPG.");
    assert_eq!(after("GBYP PVRG BGPO Y^G|", "d4").0, "GBY. PGR. BVP. YVG.");
}

#[test]
fn it_turns_round_at_an_edge_and_at_anything_but_a_loose_fruit() {
    assert_eq!(after("<B>P >DRG >-PO >1G|", "d4").0, ">B<. <DR. <-P. <1G.");
}

#[test]
fn one_that_was_hit_stays_and_the_second_hit_catches_it() {
    let mut referee = start("GBYP PYRG >G-B YP-Y", &format!("{NO_REFILL}goals.clear = ['crab']"));
    referee.play_line("c3").unwrap();
    let game = referee.game();
    assert_eq!((game.board().layers(Obstacle::Crab), game.left(Goal::Clear(Obstacle::Crab))), (1, 1));
    assert!(game.rows()[2].starts_with('>'));
    referee.play_line("c4-c3").unwrap();
    assert_eq!(referee.game().status(), Status::Won);
}

#[test]
fn a_match_that_its_step_makes_resolves_as_the_next_wave_and_may_hit_it() {
    let mut referee = start("RBYP RYGG >RPO YPG|", NO_REFILL);
    let events = referee.play_line("d4").unwrap();
    assert_eq!(
        waves(&events).iter().map(|wave| (wave.number, wave.points)).collect::<Vec<_>>(),
        [(1, 30), (2, 3 * 20 + 20)]
    );
    assert_eq!(referee.game().board().layers(Obstacle::Crab), 1);
}

#[test]
fn the_board_settles_after_it_steps() {
    // The fruit that it trades with lands above a gap and an empty cell, which the crab had sheltered.
    let mut referee = start(">B#P #1#G .##B 1##|", NO_REFILL);
    let events = referee.play_line("d4").unwrap();
    assert!(matches!(events[1..], [Event::Walked(_), Event::Settled(_), ..]), "{events:?}");
    assert_eq!(picture(&referee), ".>#. #1#. B##. 1##.");
}
