//! Clams, reefs and painted shells: what hits each, and what a hit does.

use tilefair_core::{Game, Status};
use tilefair_fruit::rules::{Fruit, Goal};

use super::{NO_REFILL, after, grid, level, start};

fn impossible(rows: &str, keys: &str) -> Vec<String> {
    let setup = level(&(grid("board", rows) + keys)).unwrap().setup::<Fruit>().unwrap();
    setup.impossible_goals().iter().map(ToString::to_string).collect()
}

#[test]
fn a_clam_stays_and_gives_one_pearl_a_wave_however_many_things_reach_it() {
    // The Wind lands in the clam's row, and the red lands beside the clam in a match.
    let mut referee = start("GBYP BYRG RU-R PGRB", &format!("{NO_REFILL}goals = {{ pearls = 2 }}"));
    referee.play_line("c3-d3").unwrap();
    assert_eq!((referee.game().left(Goal::Pearls), referee.game().rows()[2].as_bytes()[1]), (1, b'U'));
}

#[test]
fn enough_pearls_win() {
    let mut referee = start("GBYP PYRG RRBO UUPB", &format!("{NO_REFILL}goals = {{ pearls = 2 }}"));
    referee.play_line("c2-c3").unwrap();
    assert_eq!((referee.game().status(), referee.game().score()), (Status::Won, Some(30 + 2 * 20)));
    assert_eq!(
        impossible("???? ???? ???? ????", "goals.pearls = 1"),
        ["`pearls` asks for pearls, but the board has no clam"]
    );
}

#[test]
fn only_a_power_breaks_a_reef() {
    assert_eq!(after("GBYP PYRG RRBO FFPB", "c2-c3"), ("...P GBYG PYBO FFPB".into(), 30));
    assert_eq!(after("GBYP PYRG RGBO FF-B", "c4"), (".... GBYP PYRG RGBO".into(), 10 + 2 * 20));
}

#[test]
fn a_painted_shell_is_hit_by_a_match_of_its_colour_on_any_side_and_by_no_other() {
    assert_eq!(after("GBYP SARG RRBO ESPB", "c2-c3").1, 30 + 2 * 20);
    assert_eq!(after("GRYP SRSG RGBO YRPB", "a3-b3").1, 40 + 2 * 20);
    assert_eq!(after("GRYP MRTG RGBO YRPB", "a3-b3").1, 40);
}

#[test]
fn any_power_that_reaches_a_painted_shell_breaks_it_but_it_is_no_fruit_to_solar() {
    assert_eq!(after("GBYP PYRG RGBO SE-T", "c4").1, 3 * 20);
    assert_eq!(after("*RYP PYGB GBPO SGBY", "a1-b1").0, "..YP PYGB GBPO SGBY");
}

#[test]
fn what_only_a_power_could_break_needs_a_power() {
    let (rows, no_powers) = ("???? ???? ???? F?ST", "powers = []\n");
    let needs = |name, cell| {
        [format!("`clear` names {name}, but only a power can break the one at {cell}, and the level has none")]
    };
    assert_eq!(impossible(rows, &format!("{no_powers}goals.clear = ['reef']")), needs("reef", "a4"));
    assert_eq!(impossible(rows, &format!("{no_powers}goals.clear = ['painted_shell']")), needs("painted_shell", "d4"));
    assert_eq!(impossible(rows, "goals.clear = ['reef', 'painted_shell']"), [""; 0]);
}
