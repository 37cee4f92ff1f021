use tilefair_bubbles::rules::{Angle, Cause, Event, Shot};
use tilefair_core::{Game, Status};

use super::on_board;

fn pops(events: &[Event]) -> Vec<(Cause, String, usize)> {
    let pop = |event: &Event| match event {
        Event::Popped { cause, origin, bubbles, .. } => Some((*cause, origin.to_string(), bubbles.len())),
        _ => None,
    };
    events.iter().filter_map(pop).collect()
}

#[test]
fn stones_drop_and_those_left_do_not_stop_a_win() {
    let mut referee = on_board("", &["##..RR..", ".....#."]);
    referee.play_line("l3").unwrap();
    assert_eq!((referee.status(), referee.game().score()), (Status::Won, Some(50)));
    assert_eq!(referee.game().rows(), ["##......"]);
}

#[test]
fn a_bomb_takes_its_neighbours_and_the_shot_and_sets_off_the_next_bomb() {
    let mut referee = on_board("shots = 'R'", &["GGB#@YBG", "...@..."]);
    let events = referee.play_line("up").unwrap();
    assert_eq!(pops(&events), [(Cause::Bomb, "d2".into(), 3), (Cause::Bomb, "e1".into(), 2)]);
    assert_eq!((referee.game().rows(), referee.game().score()), (vec!["GGB...BG".into()], Some(50)));
}

#[test]
fn a_match_pops_before_the_bomb_beside_it() {
    let mut referee = on_board("shots = 'R'", &["BG@.RR.B"]);
    let events = referee.play_line("l3").unwrap();
    assert_eq!(pops(&events), [(Cause::Match, "d1".into(), 3), (Cause::Bomb, "c1".into(), 2)]);
    assert_eq!(referee.game().rows(), ["B......B"]);
}

#[test]
fn a_bomb_beside_the_match_but_not_the_shot_stays() {
    let mut referee = on_board("shots = 'R'", &["B...RR@B"]);
    referee.play_line("l3").unwrap();
    assert_eq!(referee.game().rows(), ["B.....@B"]);
}

#[test]
fn a_rainbow_pops_every_group_that_it_touches_and_vanishes() {
    let mut referee = on_board("shots = '*'", &["BRRRGB#G"]);
    assert_eq!(referee.game().preview(Angle::UP).points(), 40);
    let events = referee.play_line("up").unwrap();
    assert_eq!(pops(&events), [(Cause::Rainbow, "d2".into(), 4)]);
    assert_eq!(referee.game().rows(), ["B....B#G"]);
}

#[test]
fn a_rainbow_that_touches_no_colour_just_vanishes() {
    let mut referee = on_board("shots = '*'", &["R..##..."]);
    referee.play_line("up").unwrap();
    assert_eq!((referee.game().rows(), referee.game().score()), (vec!["R..##...".into()], Some(0)));
}

#[test]
fn dropping_eight_earns_a_rainbow_and_seven_does_not() {
    for (lowest, earned) in [("......G.", true), ("........", false)] {
        let mut referee = on_board("shots = 'RBY'", &["B...RR..", ".....GG", ".....GGG", ".....GG", lowest]);
        assert_eq!(referee.play_line("l3").unwrap().contains(&Event::RainbowEarned), earned);
        assert_eq!(referee.game().next() == Shot::Rainbow, earned);
    }
}
