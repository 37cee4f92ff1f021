//! Coconuts: loose, unharmed by hits, and gone at the bottom.

use tilefair_core::{Game, Status};
use tilefair_fruit::rules::{Cause, Fruit, Goal, Motion, Obstacle, Piece};
use tilefair_levels::Referee;

use super::{NO_REFILL, after, after_with, cell, fault, grid, start, waves};

const BRING_DOWN: &str = "goals = { clear = ['coconut'] }\n";
/// Swapping a3-b3 clears all that is under the coconut.
const ABOVE_THREE: &str = "YNPG GRYB RBGP PRYG";

#[test]
fn neither_a_match_beside_it_nor_a_power_harms_it_or_the_syrup_under_it() {
    assert_eq!(after("GBYP PNRG RRBO BGPB", "c2-c3"), ("...P GBYG PNBO BGPB".into(), 30));
    let syrup = grid("floor", ".1.. .... .... ....");
    assert_eq!(after_with("-NBG GBYP BYPG YPGB", &syrup, "a1"), (".N.. GBYP BYPG YPGB".into(), 20));
}

#[test]
fn it_leaves_in_a_wave_of_its_own_once_it_rests_at_the_bottom() {
    let mut referee = start(ABOVE_THREE, &format!("{NO_REFILL}{BRING_DOWN}"));
    let events = referee.play_line("a3-b3").unwrap();
    let hit = waves(&events)[1].hits[0];
    assert_eq!((hit.cell, hit.cause, hit.points), (cell("b4"), Cause::Landed, 20));
    assert_eq!(referee.game().status(), Status::Won);
}

#[test]
fn one_that_is_swapped_to_the_bottom_leaves_at_once_and_gaps_below_do_not_hold_it() {
    assert_eq!(after("GBYP PYPG RNRO #R#B", "b3-b4"), ("...P G.YG PBPO #Y#B".into(), 50));
    assert_eq!(after("YN-G G|YB R#GP P#YG", "b2").0, "Y.-G G.YB R#GP P#YG");
}

#[test]
fn one_that_waits_is_counted_and_enters_at_the_top_in_the_move_after_another_left() {
    let mut referee = start("YNPG GRYB RBGP PRY|", &format!("more_coconuts = 1\ncolours = 6\n{BRING_DOWN}"));
    let left = |referee: &Referee<Fruit>| referee.game().left(Goal::Clear(Obstacle::Coconut));
    assert_eq!(left(&referee), 2);
    referee.play_line("a3-b3").unwrap();
    assert!(left(&referee) == 1 && referee.game().board().holding(Obstacle::Coconut).is_empty());
    let events = referee.play_line("d4").unwrap();
    let arrival = waves(&events)[0].steps.iter().find(|step| step.piece == Piece::Obstacle(Obstacle::Coconut));
    assert_eq!(arrival.map(|step| (step.motion, step.to)), Some((Motion::Enter, cell("d1"))));
}

#[test]
fn one_with_no_way_down_or_none_to_go_is_refused_with_its_cell() {
    let faults = [
        ("#N#? #U#? ???? ????", "line 4: b1 of `board` has a coconut with no way down"),
        ("???? ???? ???? ?N??", "line 7: b4 of `board` has a coconut at the bottom of its column;"),
        ("?N?? ?.?? ?.?? ?.??", "line 7: b4 of `board` has a coconut at the bottom of its column once"),
    ];
    for (rows, expected) in faults {
        assert!(fault(&grid("board", rows)).starts_with(expected), "{}", fault(&grid("board", rows)));
    }
    assert_eq!(start("#N?? #U?? ???? ????", "").game().board().holding(Obstacle::Coconut).len(), 1);
}

#[test]
fn a_supply_that_could_never_enter_is_refused() {
    let refused = |rows, keys| fault(&format!("more_coconuts = 2\n{keys}{}", grid("board", rows)));
    assert!(refused("???? ???? ???? ????", "").ends_with("but the board has none"));
    assert!(refused(ABOVE_THREE, NO_REFILL).ends_with("`refill` is `none`"));
    assert!(refused("UUUU ?N?? ???? ????", "").contains("needs a column whose highest cell has a way down"));
}
