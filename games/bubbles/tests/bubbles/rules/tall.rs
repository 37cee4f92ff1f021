//! Boards with more rows than the field.

use tilefair_bots::{Bot, Skill};
use tilefair_bubbles::BubblesBots;
use tilefair_bubbles::rules::{Angle, Bubbles, Event, UNIT};
use tilefair_conformance::support::play::play_bot;
use tilefair_core::{Cell, Colour, Game, Status};
use tilefair_levels::Referee;

use super::{level, on_board, start};

/// A rope down the left wall of a board 8 wide, with a bubble for each letter.
fn rope(letters: &str) -> String {
    let row = |(row, letter): (usize, char)| format!("{letter}{}", ".".repeat(7 - row % 2));
    letters.chars().enumerate().map(row).collect::<Vec<_>>().join("\n")
}

fn on_rope(keys: &str, letters: &str) -> Referee<Bubbles> {
    on_board(keys, &[&rope(letters)])
}

/// Shoots to rest beside a cell.
fn hit(referee: &mut Referee<Bubbles>, cell: Cell) -> Vec<Event> {
    let game = referee.game();
    let angle = game.max_angle().sweep().find(|&angle| game.flight(angle).cell == Some(cell)).unwrap();
    referee.play_line(&angle.to_string()).unwrap()
}

#[test]
fn twelve_rows_are_all_in_view_and_more_show_the_lowest_nine() {
    let hidden = [12, 13, 60].map(|rows| on_rope("", &"R".repeat(rows)).game().layout().hidden_rows());
    assert_eq!(hidden, [0, 4, 51]);
}

#[test]
fn the_view_follows_the_lowest_bubble_up_and_never_goes_back() {
    let mut referee = on_rope("shots = 'RYB'", "GGGGGGGGGGGGBBRR");
    hit(&mut referee, Cell::new(1, 15));
    assert_eq!((referee.game().rows().len(), referee.game().layout().hidden_rows()), (14, 5));
    hit(&mut referee, Cell::new(0, 14));
    assert_eq!((referee.game().rows().len(), referee.game().layout().hidden_rows()), (15, 5));
}

#[test]
fn a_bubble_below_the_twelfth_row_of_the_view_loses() {
    let mut referee = on_rope("shots = 'BYBYB'\nmax_angle = 85", &"G".repeat(20));
    let statuses = [20, 21, 22, 23].map(|row| {
        hit(&mut referee, Cell::new(0, row));
        referee.status()
    });
    assert_eq!(statuses, [Status::Playing, Status::Playing, Status::Playing, Status::Lost]);
}

#[test]
fn a_match_and_a_drop_reach_above_the_view() {
    let mut referee = on_rope("shots = 'R'", &format!("GG{}", "R".repeat(58)));
    hit(&mut referee, Cell::new(1, 59));
    assert_eq!((referee.game().rows().len(), referee.game().layout().hidden_rows()), (2, 0));
    assert_eq!(referee.game().score(), Some(590));
}

#[test]
fn a_shot_bounces_off_the_top_of_the_view_and_can_stick_on_its_way_down() {
    let referee = on_rope("", &"G".repeat(20));
    let flight = referee.game().flight(Angle::parse("l8").unwrap());
    assert_eq!((flight.path.len(), flight.path[1].y), (3, UNIT / 2));
    assert!(flight.path[2].y > UNIT && flight.cell.is_some_and(|cell| cell.row > 11), "{flight:?}");
}

#[test]
fn a_shot_that_comes_back_down_is_spent_and_changes_nothing() {
    let mut referee = on_rope("moves = 2", &"G".repeat(20));
    let (before, flight) = (referee.game().rows(), referee.game().flight(Angle::UP));
    assert_eq!((flight.cell, flight.path.last()), (None, flight.path.first()));
    referee.play_line("up").unwrap();
    assert_eq!((referee.game().rows(), referee.game().moves_left()), (before, Some(1)));
}

#[test]
fn bots_play_on_when_every_shot_would_be_lost() {
    for skill in [Skill::Casual, Skill::Expert] {
        let mut referee = on_rope("moves = 3\nmax_angle = 1", &"G".repeat(20));
        play_bot(&mut referee, &mut Bot::<BubblesBots>::new(skill, 0), 9);
        assert_eq!(referee.status(), Status::Lost);
    }
}

#[test]
fn the_launcher_offers_the_colours_in_view_or_else_those_above() {
    for (letters, offered) in [("BBBBBRRRRRRRRR", Colour::Red), ("BBBBB#########", Colour::Blue)] {
        for seed in 0..8 {
            let referee = on_rope(&format!("seed = {seed}"), letters);
            assert_eq!(
                [referee.game().loaded(), referee.game().next()].map(|shot| shot.letter()),
                [offered.letter(); 2]
            );
        }
    }
}

#[test]
fn a_generated_board_hangs_together_at_every_height() {
    for (height, width) in (13..=60).zip((5..=16).cycle()) {
        let referee = start(&format!("seed = {height}\nwidth = {width}\nheight = {height}"));
        assert_eq!(referee.game().rows().len(), height);
        assert_eq!(on_board("", &[&referee.game().rows().join("\n")]).game().rows().len(), height);
    }
}

#[test]
fn what_cannot_go_with_a_tall_board_is_refused() {
    for (keys, cause) in [
        ("height = 13\nmode = 'endless'".to_owned(), "`mode` does not suit a tall board"),
        ("height = 13\nceiling_every = 9".to_owned(), "`ceiling_every` does not suit a tall board"),
        (format!("board = '''{}'''", rope("##########RRR")), "a10 of `board` is a stone that can never fall"),
    ] {
        let fault = level(&keys).unwrap_err();
        assert!(fault.cause.contains(cause), "{keys}: {fault}");
    }
}
