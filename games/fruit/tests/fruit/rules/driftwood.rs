//! Driftwood: a loose obstacle.

use tilefair_core::{Colour, Game, Mechanic, Setup as _, Status};
use tilefair_fruit::rules::{Event, Fruit, Goal, ImpossibleGoal, Obstacle, Refusal};
use tilefair_levels::{Level, LevelReader, Referee};

use super::{NO_REFILL, after, cell, fault, grid, level, picture, start, waves};

const CLEAR_IT: &str = "goals = { clear = ['driftwood'] }\n";
/// Swapping c2-c3 lines up three red.
const IN_THE_GAP: &str = "GBYP PYRG RRDO BGPB";

#[test]
fn three_in_a_line_are_no_match() {
    assert_eq!(picture(&start("DDD. DBYP DYPG YPG-", NO_REFILL)), "DDD. DBYP DYPG YPG-");
}

#[test]
fn a_match_beside_it_removes_it_for_20_points() {
    assert_eq!(after("GBYP PDRG RRBO BGPB", "c2-c3"), ("...P G.YG PBBO BGPB".into(), 30 + 20));
}

#[test]
fn a_match_at_its_corner_leaves_it() {
    assert_eq!(after("GBYP PYRD RRBO BGPB", "c2-c3"), ("...P GBYD PYBO BGPB".into(), 30));
}

#[test]
fn it_swaps_with_a_fruit_that_then_matches_and_so_is_beside_that_match() {
    assert_eq!(after(IN_THE_GAP, "c2-c3"), ("...P GB.G PYYO BGPB".into(), 30 + 20));
}

#[test]
fn it_swaps_with_nothing_else_but_a_power() {
    let referee = start(".GB- DDYP BYPG YPGB", &(grid("cover", ".... .... N... ....") + NO_REFILL));
    let refusals = [
        ("a2-b2", Refusal::NoMatch),
        ("b2-c2", Refusal::NoMatch),
        ("a1-a2", Refusal::Empty(cell("a1"))),
        ("a2-a3", Refusal::Covered(cell("a3"))),
        ("a2", Refusal::NoPower(cell("a2"))),
    ];
    for (text, refusal) in refusals {
        assert_eq!(referee.game().check(text.parse().unwrap()), Err(refusal), "{text}");
    }
}

#[test]
fn a_power_removes_all_that_it_reaches() {
    assert_eq!(after("-DBD GBYP BYPG YPGD", "a1"), (".... GBYP BYPG YPGD".into(), 10 + 2 * 20));
}

#[test]
fn a_power_swapped_with_it_fires_where_it_lands_and_may_miss_it() {
    assert_eq!(after("-BYP DYPG BPGY YGBP", "a1-a2"), (".... DBYP BPGY YGBP".into(), 30));
}

#[test]
fn solar_swapped_with_it_takes_the_commonest_fruit_and_no_driftwood() {
    let mut referee = start("*DRG RGBR GRYB BYPR", NO_REFILL);
    let events = referee.play_line("a1-b1").unwrap();
    assert_eq!(waves(&events)[0].blasts[0].colour, Some(Colour::Red));
    assert_eq!(picture(&referee), ".... D.B. GGYG BYPB");
}

#[test]
fn it_falls_straight_down_and_over_missing_cells() {
    assert_eq!(after("DBYP PYRG RRBO BGPB", "c2-c3").0, "...P DBYG PYBO BGPB");
    assert_eq!(picture(&start("D... #... .YP- YPGB", NO_REFILL)), ".... #... DYP- YPGB");
}

#[test]
fn it_slides_under_a_fixed_obstacle() {
    assert_eq!(picture(&start("1D.. .G.. BYP- YPGB", NO_REFILL)), "1... DG.. BYP- YPGB");
}

#[test]
fn it_takes_the_hit_for_the_syrup_beneath_it() {
    let mut referee = start(IN_THE_GAP, &(grid("floor", ".... ..1. ..1. ....") + NO_REFILL));
    referee.play_line("c2-c3").unwrap();
    assert_eq!(referee.game().board().floor_rows().join(" "), ".... ..1. .... ....");
}

#[test]
fn seaweed_does_not_spread_onto_it() {
    assert_eq!(after("%DG| DGBY BYPG YPGB", "d1").0, "%DG. DGB. BYP. YPG.");
}

#[test]
fn it_cannot_be_covered() {
    let keys = grid("board", IN_THE_GAP) + &grid("cover", ".... .... ..N. ....");
    assert!(fault(&keys).contains("c3 of `cover` is not over a fruit"));
}

#[test]
fn it_is_no_move_by_itself() {
    assert!(fault(&grid("board", "DDGB DDYP BYPG YPGB")).contains("has no move"));
}

#[test]
fn chance_never_adds_it_and_a_shuffle_never_moves_it() {
    let (mut shuffles, mut moves) = (0, Vec::new());
    for seed in 0..40 {
        let mut referee = start("???? ???? ???? 1111 d??d", &format!("seed = {seed}\ncolours = 6"));
        assert_eq!(referee.game().board().holding(Obstacle::Driftwood).to_vec(), [cell("a5"), cell("d5")]);
        referee.game().legal_moves(&mut moves);
        let events = referee.play_line(&moves[0].to_string()).unwrap();
        let driftwood = referee.game().board().holding(Obstacle::Driftwood);
        assert!(driftwood.iter().all(|log| log == cell("a5") || log == cell("d5")), "{driftwood:?}");
        shuffles += events.iter().filter(|event| matches!(event, Event::Shuffled(_))).count();
    }
    assert!(shuffles > 0);
}

#[test]
fn clearing_the_last_one_wins() {
    let mut referee = start(IN_THE_GAP, CLEAR_IT);
    assert_eq!(referee.game().left(Goal::Clear(Obstacle::Driftwood)), 1);
    referee.play_line("c2-c3").unwrap();
    assert_eq!(referee.game().status(), Status::Won);
}

#[test]
fn clearing_it_is_an_impossible_goal_where_there_is_none() {
    let impossible = level(CLEAR_IT).unwrap().setup::<Fruit>().unwrap().impossible_goals();
    assert_eq!(impossible, [ImpossibleGoal::NothingToClear(Obstacle::Driftwood)]);
}

#[test]
fn its_tutorial_begins_its_solution_which_wins() {
    let level =
        Level::parse(include_str!("../../../campaign/071-washed-ashore.toml"), &LevelReader::of::<Fruit>()).unwrap();
    assert!(level.setup::<Fruit>().unwrap().mechanics().contains(&Mechanic("driftwood")));
    let mut referee = Referee::<Fruit>::start(&level).unwrap();
    let solution = level.about.solution.as_deref().unwrap();
    let mut moves = solution.split(' ');
    for step in &level.about.tutorial {
        let before = referee.game().board().layers(Obstacle::Driftwood);
        assert_eq!(moves.next(), Some(step.point_at.as_str()));
        referee.play_line(&step.point_at).unwrap();
        assert!(referee.game().board().layers(Obstacle::Driftwood) < before, "{}", step.text);
    }
    referee.play_line(&moves.collect::<Vec<_>>().join(" ")).unwrap();
    assert_eq!(referee.game().status(), Status::Won);
}
